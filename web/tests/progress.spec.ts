import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { awaitsTouch, words } from "./support/exercise";
import { expect, expectAccessible, phone, test } from "./support/fixtures";
import { button, link, pit, radio } from "./support/game";
import { child, importFile, progressFile, storedChildren } from "./support/progress";

const stars = (page: Page) => page.getByRole("img", { name: "Done", exact: true });
const mistake = { game: "kalah", position: "1,0,0,0,0,4/4,4,4,4,5,4/0,0/s", due: 0, solved: false };
const olia = child({ id: "a", name: "Оля", animal: "fox", lessons: ["sowing"], mistakes: [mistake] });

async function finishLesson(page: Page) {
  await link(page, "Four in each").click();
  await awaitsTouch(page);
  await pit(page, "Your pit 3").click();
  await expect(words(page)).toHaveText("Well done!");
  await button(page, "Next").click();
  await expect(link(page, "Four in each Done")).toBeVisible();
}

test.use(phone);

test("each child has their own progress, and nobody has to give a name", async ({ page }) => {
  await page.goto("#/learn");
  await finishLesson(page);
  await link(page, /^Learning: Cat/).tap();
  await button(page, "Add a child").tap();
  await radio(page, "Frog").check();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Тарас</b>");
  await expectAccessible(page);
  await button(page, "Done").tap();
  await expectAccessible(page);
  await button(page, /^<b>Тарас<.b> Lessons: 0/).tap();
  await page.reload();
  await expect(link(page, /^Learning: <b>Тарас/)).toBeVisible();
  await expect(stars(page)).toHaveCount(0);
  await link(page, /^Learning/).tap();
  await button(page, /^Cat Lessons: 1/).tap();
  await expect(stars(page)).toHaveCount(1);
});

test("a child is deleted only after a question, and the others stay", async ({ page }) => {
  await page.goto("#/children");
  await importFile(page, progressFile([olia, child({ id: "b", name: "Іван" })]));
  await button(page, "Name and picture: Іван").tap();
  await button(page, "Delete").tap();
  await expect(page.getByRole("dialog", { name: "Delete Іван and all their progress?" })).toBeVisible();
  await button(page, "Delete").tap();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  expect(await storedChildren(page)).toEqual([olia]);
});

test("a saved file brings everything back", async ({ page }) => {
  const children = [olia, child({ id: "b", solved: ["x"], missed: ["y"], level: 230, daily: 20_000 })];
  await page.goto("#/children");
  await importFile(page, progressFile(children));
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").tap()]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, await readFile(await download.path()));
  await expect(page.getByRole("status")).toHaveText("Progress was added for 2 children.");
  expect(await storedChildren(page)).toEqual(children);
});

test("an import adds to what a child has done here", async ({ page }) => {
  await page.goto("#/children");
  await importFile(page, progressFile([{ ...olia, missed: ["x", "y"] }]));
  await importFile(page, progressFile([child({ id: "a", lessons: ["stores"], solved: ["x"], level: 200 })]));
  expect(await storedChildren(page)).toEqual([
    { ...olia, lessons: ["sowing", "stores"], solved: ["x"], missed: ["y"], level: 200 },
  ]);
});

test("a file reads alike with a byte order mark, CRLF or UTF-16", async ({ page }) => {
  const text = `\uFEFF${progressFile([olia]).replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"] as const) {
    await page.goto("#/children");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await importFile(page, Buffer.from(text, encoding));
    expect(await storedChildren(page)).toEqual([olia]);
  }
});

test("a damaged file changes nothing, even if it begins well", async ({ page }) => {
  const sound = child({ id: "b" });
  const after = (change: object) => progressFile([sound, { ...child({ id: "c" }), ...change }]);
  const files: [string | Buffer, RegExp][] = [
    ["", /not a file of Zerna’s progress/],
    ["null", /not a file of Zerna’s progress/],
    ['[Game "kalah"] 3 6', /not a file of Zerna’s progress/],
    [progressFile([sound]).slice(0, -20), /cut short/],
    [progressFile([sound]).replace('"version": 1', '"version": 2'), /newer Zerna/],
    [Buffer.from(after({ name: "Zoë" }), "latin1"), /as UTF-8/],
    [after({ level: 9000 }), /child 2 has a faulty “level”/],
    [after({ lessons: undefined }), /child 2 has a faulty “lessons”/],
    [after({ id: "b" }), /child 2 has a faulty “id”/],
    [after({ mistakes: [{ ...mistake, position: "1,2/3" }] }), /child 2 has a faulty “mistakes”/],
    [after({ mistakes: [{ ...mistake, game: "chess" }] }), /child 2 has a faulty “mistakes”/],
    [progressFile(Array.from({ length: 60 }, (_, id) => child({ id: `c${id}` }))), /at most 60 children/],
    [" ".repeat(5 * 2 ** 20), /larger than 4 MB/],
  ];
  await page.goto("#/children");
  await importFile(page, progressFile([olia]));
  for (const [file, cause] of files) {
    await importFile(page, file);
    await expect(page.locator("main").getByRole("alert")).toHaveText(
      new RegExp(`${cause.source}.* Nothing was changed`),
    );
    expect(await storedChildren(page)).toEqual([olia]);
  }
});

test("two tabs add to one child's progress", async ({ page, context }) => {
  await page.goto("#/learn");
  const other = await context.newPage();
  await other.goto("#/children");
  await importFile(other, progressFile([olia]));
  await expect(link(page, /^Learning: Оля/)).toBeVisible();
  await finishLesson(page);
  expect(await storedChildren(page)).toEqual([{ ...olia, lessons: ["sowing", "kalah-start"] }]);
});

for (const [fault, warning] of [
  ["QuotaExceededError", /storage is full/],
  ["SecurityError", /will not let Zerna keep anything/],
] as const) {
  test(`after a ${fault} there is a warning, and learning goes on`, async ({ page }) => {
    await page.addInitScript((fault) => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", fault);
      };
    }, fault);
    await page.goto("#/learn");
    await finishLesson(page);
    await expect(page.getByRole("alert").first()).toHaveText(warning);
    await link(page, /^Learning/).tap();
    await expect(button(page, "Save to a file")).toBeEnabled();
  });
}
