import type { Page } from "@playwright/test";
import { chooseFile, expectCounts, report, storedEntries, total } from "./support/archive";
import { readText } from "./support/data";
import { bothEditions, expect, expectAccessible, phone, test } from "./support/fixtures";
import { button, expectPosition, link } from "./support/game";

const playok = (white: string, black: string, date: string, moves: string, result: string) =>
  `[Site "PlayOK"]\n[Date "${date}"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;

const GAMES = [
  playok("Әлия", "bek", "2024.03.01", "1. 87(10) 87(10) {a remark} 2. 22", "1-0"),
  playok("bek", "Әлия", "2025.01.09", "1. 87(10) 55(10)", "1/2-1/2"),
  playok("bekzat", "<b>Zoé</b>", "2023.12.31", "1. 87(10) 87(10)", "0-1"),
  playok("bekzat", "Әлия", "2024.07.07", "1. 98(10)", "1-0"),
];
const FAULTY = playok("aru", "bek", "2024.01.01", "1. 87(10) 88", "1-0");
const OGN = '[Variant "Oware Abapa"]\n[South "Ama"]\n[North "Kofi"]\n\n1. F f *\n\n';
const AFTER_8 = "9,9,9,9,9,9,9,1,10/10,10,10,10,10,10,0,9,9/10,0/n";

const rows = (page: Page) => page.getByRole("list", { name: "Games" }).locator(".about b");
/** Each move of the table, with its games and its score. */
const moves = (page: Page) => page.getByRole("table").locator("tbody :is(th, td):not(:nth-child(3))");
const alert = (page: Page) => page.locator("main").getByRole("alert");
const field = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });

async function remove(page: Page, name: string) {
  if (!(await button(page, `Remove ${name}`).isVisible())) await page.getByText(/^Imported files/).click();
  await button(page, `Remove ${name}`).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a file is imported, searched and explored on the board", bothEditions, async ({ page }) => {
    const file = [GAMES[0], FAULTY, ...GAMES.slice(1), OGN].join("");
    await page.goto("#/games");
    await link(page, "Archive").click();
    await chooseFile(page, "club.txt", file);
    await expectCounts(page, 5, 0, 1);
    await expect(report(page).getByRole("listitem")).toHaveText([/^Line 15\. .*move 2 \(88\)/i]);
    await expectAccessible(page);

    await page.reload();
    await expect(rows(page)).toHaveText([
      "bek – Әлия",
      "bekzat – Әлия",
      "Әлия – bek",
      "bekzat – <b>Zoé</b>",
      "Ama – Kofi",
    ]);
    for (const [name, count] of [
      ["bek", "2 games"],
      ["BE", "4 games"],
      ["zoe", "1 game"],
      ["Алия", "3 games"],
      ["zat bek", "2 games"],
      ["әлия", "3 games"],
    ] as const) {
      await field(page, "Player").fill(name);
      await expect(total(page)).toHaveText(count);
    }
    await field(page, "Opponent").fill("zat bek");
    await expect(page.locator("datalist").last().locator("option")).toHaveAttribute("value", "bekzat");
    await field(page, "Opponent").fill("");
    await field(page, "The player’s side").selectOption("north");
    await expect(rows(page)).toHaveText(["bek – Әлия", "bekzat – Әлия"]);
    await field(page, "Result").selectOption("lost");
    await expect(rows(page)).toHaveText(["bekzat – Әлия"]);
    await field(page, "Opponent").fill("bek");
    await expect(total(page)).toHaveText("0 games");

    await page.goto("#/analysis/1?game=toguz&moves=");
    await expect(moves(page)).toHaveText(["8", "3", "50%", "9", "1", "100%"]);
    await page.getByRole("table").getByRole("button", { name: "8" }).click();
    await expect(moves(page)).toHaveText(["8", "2", "50%", "5", "1", "50%"]);
    await page.getByText("One player’s games").click();
    await field(page, "Player").fill("bek");
    await expect(page.getByRole("table").getByRole("img", { name: "Won: 0. Drawn: 0. Lost: 1." })).toBeVisible();
    await expectAccessible(page);

    await link(page, "2 games").click();
    await button(page, /^Әлия – bek/).click();
    await expectPosition(page, AFTER_8);
    await page.reload();
    await expectPosition(page, AFTER_8);
    await expect(page.getByRole("list", { name: "Moves" }).getByRole("button", { name: /a remark/ })).toBeVisible();
    await button(page, "Back").click();
    await expect(total(page)).toHaveText("2 games");
    await page.getByRole("textbox", { name: "Position" }).fill("9,9/9,9/0,0/s");
    await expect(alert(page)).toContainText("Pits in a row of this position: 2");
  });
});

test("importing twice adds nothing, and a game stays while any file has it", async ({ page }) => {
  await page.goto("#/archive");
  await chooseFile(page, "a.txt", GAMES.slice(0, 3).join(""));
  await expectCounts(page, 3, 0, 0);
  const stored = await storedEntries(page);
  const asNotepadSaves = Buffer.from(`\ufeff${GAMES.slice(0, 3).join("").replaceAll("\n", "\r\n")}`, "utf16le");
  await chooseFile(page, "copy.txt", asNotepadSaves);
  await expectCounts(page, 0, 3, 0);
  await expect(page.getByText("Imported files: 1")).toBeVisible();
  expect(await storedEntries(page)).toEqual(stored);

  await chooseFile(page, "b.txt", [...GAMES.slice(2), GAMES[3]].join(""));
  await expectCounts(page, 1, 2, 0);
  await remove(page, "a.txt");
  await expect(rows(page)).toHaveText(["bekzat – Әлия", "bekzat – <b>Zoé</b>"]);
  await chooseFile(page, "a.txt", GAMES.slice(0, 3).join(""));
  await expectCounts(page, 2, 1, 0);
  await remove(page, "b.txt");
  await expect(total(page)).toHaveText("3 games");
  await remove(page, "a.txt");
  await expect(page.getByText(/^Import a file of games/)).toBeVisible();
  expect(await storedEntries(page)).toEqual([0, 0, 0]);

  await chooseFile(page, "games.zip", Buffer.from("PK\x03\x04\0\0"));
  await expect(alert(page)).toContainText("Unpack it first");
  await chooseFile(page, "games.doc", Buffer.from("PK\x03\x04\0\0"));
  await expect(alert(page)).toContainText("not a text file");
});

test("a long import can be cancelled, and one that broke off can be finished", async ({ page }) => {
  // More games than a segment holds, and then enough text for two more pieces.
  const games = Array.from({ length: 30_010 }, (_, round) => `[Round "${round}"]\n3 *\n`);
  const file = games.join("") + `[Round "long"]\n4 {${"a".repeat(90_000)}} *\n`.repeat(20);
  let isHeld = true;
  await page.route("**/api/ask", (route) => (isHeld && route.request().postDataJSON().isLast) || route.fallback());
  async function beginAndHold() {
    await chooseFile(page, "long.txt", file);
    await expect(report(page)).toContainText("Added: 30,011.");
  }
  await page.goto("#/archive");
  await beginAndHold();
  await button(page, "Cancel").click();
  await expect(report(page)).toContainText("none of it was kept");
  expect(await storedEntries(page)).toEqual([0, 0, 0]);

  await beginAndHold();
  await page.reload();
  await expect(page.getByText("This import broke off.")).toBeVisible();
  isHeld = false;
  await chooseFile(page, "long.txt", file);
  await expectCounts(page, 11, 30_019, 0);
  await expect(page.getByText("Imported files: 1")).toBeVisible();
  await page.getByRole("textbox", { name: "Position" }).fill("4,4,4,4,4,4/4,4,4,4,4,4/0,0/s");
  await expect(moves(page)).toHaveText(["3", "30,010", "–", "4", "1", "–"]);
});

test("a browser that allows no database says so, and analysis goes on", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto("#/archive");
  await expect(alert(page)).toContainText("will not let Zerna keep an archive");
  await page.goto("#/analysis/1?game=kalah:seeds=1&moves=");
  await expect(page.getByRole("list", { name: "Best line" })).toBeVisible();
});

// What a release stored must open for ever. Never change the sample: add one for a new version.
test("version 1 of the archive, and of the number of lines", bothEditions, async ({ page }) => {
  await page.goto("");
  await page.evaluate(async (json) => {
    localStorage["zerna.analysis-lines"] = '{"version":1,"data":2}';
    const revive = (_: string, value: { type?: "Map"; of: [] }) =>
      value?.type ? new window[value.type](value.of) : value;
    const request = indexedDB.open("zerna-archive", 1);
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries<[IDBValidKey, unknown][]>(JSON.parse(json, revive))) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of entries) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, readText("web/tests/stored/archive-1.txt"));
  await page.goto(`#/archive?${new URLSearchParams({ game: "toguz", position: AFTER_8 })}`);
  await expect(rows(page)).toHaveText(["bek – Әлия", "Әлия – bek"]);
  await chooseFile(page, "again.txt", GAMES.slice(0, 2).join(""));
  await expectCounts(page, 0, 2, 0);
  await button(page, /^Әлия – bek/).click();
  await expectPosition(page, AFTER_8);
  await expect(field(page, "Number of lines")).toHaveValue("2");
});
