import type { Page } from "@playwright/test";
import { test } from "../support/club";
import {
  addChild,
  boardOf,
  dialog,
  game,
  heading,
  inDialog,
  openOptions,
  pair,
  playOnScreens,
  readCards,
  tapWinners,
  typeSeeds,
  winners,
} from "../support/desk";
import { expect, slowSuite } from "../support/fixtures";
import { button, link, radio } from "../support/game";

const children =
  `Maya Green,Tom Baker,Olena Koval,Amir Haddad,Sofia Rossi,Leo Martin,Nadia Petrenko,Sam Okafor,Iris Chen,Danylo Melnyk,Zoe Adams,Ravi Patel,Emma Novak,Max Fischer,Lina Saleh,Oscar Berg,Kira Orlova,Ben Cole,Hana Sato,Ivan Bondar,Ruby Shaw,Noah Klein,Alma Diaz`.split(
    ",",
  );
const LATE = "Theo Brook";
const ROUNDS = 5;

/** With ZERNA_PICTURES naming a folder, the day leaves the pictures of the teacher's guide there. */
async function picture(page: Page, name: string) {
  if (process.env.ZERNA_PICTURES) await page.screenshot({ path: `${process.env.ZERNA_PICTURES}/${name}.png` });
}

test.use({ viewport: { width: 1280, height: 760 } });

test(
  "24 children play five rounds on wood and on screens, with a latecomer, a correction and a crash",
  slowSuite,
  async ({ page, club }) => {
    test.setTimeout(90 * 60_000);

    await page.goto(club.url);
    await link(page, "Tournament").click();
    await link(page, "New tournament").click();
    await page
      .getByRole("textbox")
      .fill(children.map((name, index) => `${name}\t${index % 2 ? "3-B" : "3-A"}`).join("\n"));
    await button(page, "Next").click();
    await page.getByLabel("Name of the tournament").fill("Spring Cup");
    await expect(page.getByText("Suggested for this many: Swiss, 5 rounds.")).toBeVisible();
    await openOptions(page);
    await page.getByRole("switch", { name: /^Keep classmates apart/ }).check();
    await button(page, "Create the tournament").click();

    const codes = await readCards(page);
    const devices = new Map<string, Page>();
    for (const [index, name] of children.slice(0, 10).entries()) {
      const device = await club.device(`tablet${index}`, `#/pupil/${codes.get(name)}`);
      await device.setViewportSize({ width: 800, height: 600 });
      await expect(heading(device, "You are in!")).toBeVisible();
      devices.set(name, device);
    }
    const [wall] = await Promise.all([page.waitForEvent("popup"), button(page, "Projector").click()]);
    await expect(wall.getByText("On a device")).toHaveCount(devices.size);

    const points = new Map([...children, LATE].map((name) => [name, 0]));
    const score = (name: string, gain: number) => points.set(name, Number(points.get(name)) + gain);
    const namesAt = async (board: number) =>
      (await game(page, board).locator(".name").allInnerTexts()).map((name) => name.replace(/\s*\(.*/s, "").trim());
    const met = new Set<string>();
    let [onScreens, hasCrashed] = [0, false];
    /** A wooden board of round 1, whose second game went to the left child. */
    let mistaken = { board: 0, names: [""] };

    async function playAtScreens(board: number, pages: Page[]) {
      for (const number of [1, 2]) {
        if (!hasCrashed) {
          await playOnScreens(pages, 5);
          await club.restart();
          hasCrashed = true;
        }
        await playOnScreens(pages);
        await expect(winners(game(page, board, number))).toHaveCount(1);
        for (const device of pages) await button(device, /^Next/).click();
        for (const device of pages) await expect(button(device, /^Next/)).toHaveCount(0);
        onScreens++;
      }
    }

    for (let round = 1; round <= ROUNDS; round++) {
      await pair(page, round);
      if (round === 1) {
        await addChild(page, LATE);
        await radio(page, "Boards").check();
        await button(page, LATE).click();
        await inDialog(page, "Save").click();
        await expect(boardOf(page, LATE)).toBeVisible();
      }
      await button(page, "Round timer").click();
      await inDialog(page, "Start the timer").click();
      await expect(wall.getByRole("timer")).toBeVisible();

      for (let board = 1; board <= 12; board++) {
        const names = await namesAt(board);
        met.add([...names].sort().join());
        const pages = names.flatMap((name) => devices.get(name) ?? []);
        if (pages.length === 2) await playAtScreens(board, pages);
        else {
          for (const device of pages) await expect(heading(device, `Your board ${board}`)).toBeVisible();
          if (board % 3) {
            await typeSeeds(page, game(page, board), 30 - board, 18 + board);
            await expect(winners(game(page, board))).toHaveCount(1);
          }
          await tapWinners(page.locator(`[data-board="${board}"]`));
          if (round === 1) mistaken = { board, names };
        }
        for (const text of await winners(page.locator(`[data-board="${board}"]`)).allInnerTexts()) {
          for (const name of names) score(name, text.includes(name) ? 1 : text === "½" ? 0.5 : 0);
        }
        if (round === 3 && board === 5)
          await Promise.all([picture(page, "desk-round"), picture(wall, "desk-projector")]);
      }

      if (round === 3) {
        const [left = "", right = ""] = mistaken.names;
        await radio(page, "Round 1").check();
        await game(page, mistaken.board, 2).getByRole("button").first().click();
        await dialog(page).getByRole("group", { name: "Who won?" }).getByRole("button", { name: right }).click();
        await expect(winners(game(page, mistaken.board, 2))).toContainText(right);
        score(left, -1);
        score(right, 1);
      }
    }

    await expect(heading(wall, "Final standings")).toBeVisible();
    await button(page, "Final standings").click();
    const written = (points: number) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));
    for (const [name, total] of points) {
      await expect(page.getByRole("row", { name }).locator(".points"), name).toHaveText(written(total));
    }
    expect(met.size, "no pairing is repeated").toBe(ROUNDS * 12);
    expect(onScreens, "games on screens").toBeGreaterThan(0);
    for (const device of devices.values()) await expect(heading(device, "The tournament is over")).toBeVisible();
    const champion = await page.getByRole("rowheader").first().innerText();
    await link(page, "Print diplomas").click();
    await expect(page.locator("article").first()).toContainText(`${champion} for first place`);
  },
);
