// The archive's figures, in Chromium with a profile on the disk. `scripts/bench-archive` builds what they need and runs them.
import { execFileSync } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium, expect, type Page, test } from "@playwright/test";
import { report, total } from "../support/archive";
import { wholeBrowser } from "../support/browser";
import { button, position } from "../support/game";
import { singleFile } from "../support/host";
import { serve } from "../support/server";
import { sum } from "../support/sizes";

const GAMES = Number(process.env.ZERNA_GAMES ?? 100_000);
const counted = GAMES.toLocaleString("en");
const PATIENCE = { timeout: 600_000 };

/** A browser on the test's profile, which notes how long each of the page's look-ups takes. */
async function inBrowser(work: (page: Page) => Promise<void>): Promise<void> {
  const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), {
    ...wholeBrowser,
    reducedMotion: "reduce",
  });
  await context.addInitScript(`window.lookUps = [];
    new PerformanceObserver((list) => lookUps.push(...list.getEntriesByName("archive").map((it) => it.duration))).observe({ type: "measure" })`);
  await work(await context.newPage());
  await context.close();
}

/** The seconds that all the browser's processes have had, which other work on the machine changes little. */
async function processorTime(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const found = await session?.send("SystemInfo.getProcessInfo");
  return sum(found?.processInfo.map(({ cpuTime }) => cpuTime) ?? []);
}

/** From choosing the file until the report, by when all of it is written. */
async function timeImport(page: Page, path: string, counts: string): Promise<string> {
  const [before, began] = [await processorTime(page), performance.now()];
  await page.locator("input[type=file]").setInputFiles(path);
  await page.locator("[data-state]:not([data-state=reading])").waitFor(PATIENCE);
  const seconds = (performance.now() - began) / 1000;
  const used = (await processorTime(page)) - before;
  await expect(report(page).getByRole("status")).toHaveText(`${counts} Faulty and skipped: 0.`);
  await button(page, "Close").click();
  return `${seconds.toFixed(1)} s; the browser took ${used.toFixed(1)} s of processor time`;
}

/** Does what makes the page look something up, and gives that look-up's milliseconds. */
async function timeLookUp(page: Page, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate("lookUps = []");
  await act();
  // The program forbids `eval`, by which `waitForFunction` would run this text.
  await expect.poll(() => page.evaluate("lookUps.length")).toBeGreaterThan(0);
  return page.evaluate("Math.max(...lookUps)");
}

function spread(times: number[]): string {
  const sorted = [...times].sort((a, b) => a - b).map((time) => `${time.toFixed(1)} ms`);
  return `median ${sorted[times.length >> 1]}, longest ${sorted.at(-1)} (${times.length} look-ups)`;
}

async function measureLookUps(page: Page, home: string, game: string): Promise<void> {
  const field = (name: string) => page.getByRole("combobox", { name, exact: true });
  console.log(
    `  the first list after a restart: ${(await timeLookUp(page, () => page.goto(`${home}#/archive`))).toFixed(1)} ms`,
  );
  await expect(total(page)).toHaveText(`${counted} games`);
  const byPlayer = [];
  for (const name of ["player7", "player42", "player4999", "player", "r12", "nobody", ""]) {
    byPlayer.push(await timeLookUp(page, () => field("Player").fill(name)));
    for (const result of ["south", "draw", ""])
      byPlayer.push(await timeLookUp(page, () => field("Result").selectOption(result)));
  }
  console.log(`  by player and result: ${spread(byPlayer)}`);

  // The engine thinks meanwhile, as it does for a user.
  const first = await timeLookUp(page, () => page.goto(`${home}#/analysis/1?game=${game}&moves=`));
  console.log(`  the first position after a restart, where every game begins: ${first.toFixed(1)} ms`);
  const explorer = page.getByRole("region", { name: "Archive" });
  await expect(explorer.getByRole("link")).toHaveText(`${counted} games`);
  const [byPosition, positions]: [number[], string[]] = [[], []];
  for (let move = 0; move < 20; move++) {
    positions.push((await position(page)) ?? "");
    byPosition.push(await timeLookUp(page, () => explorer.getByRole("button").first().click()));
    await expect(explorer.getByRole("link")).not.toHaveText("0 games");
  }
  for (let move = 0; move < 20; move++)
    byPosition.push(await timeLookUp(page, () => button(page, "Previous move").click()));
  console.log(`  on the analysis board, down the commonest line and back: ${spread(byPosition)}`);

  await timeLookUp(page, () => page.goto(`${home}#/archive`));
  const pasted = [];
  const before = await processorTime(page);
  for (const each of positions)
    pasted.push(await timeLookUp(page, () => page.getByRole("textbox", { name: "Position" }).fill(each)));
  const used = ((await processorTime(page)) - before) / positions.length;
  console.log(
    `  by a pasted position: ${spread(pasted)}; ${(used * 1000).toFixed(0)} ms of processor time each, with typing and drawing`,
  );
}

for (const edition of ["program", "single file"]) {
  for (const [format, game] of Object.entries({ playok: "toguz", playstrategy: "toguz", ogn: "oware" })) {
    test(`${edition}, ${format}`, async () => {
      const path = test.info().outputPath("games.txt");
      const file = openSync(path, "w");
      execFileSync(process.env.ZERNA_GENERATOR ?? "", [format, String(GAMES)], { stdio: ["ignore", file, "inherit"] });
      closeSync(file);
      console.log(`${counted} games in ${(statSync(path).size / 1e6).toFixed(0)} MB`);
      const server = edition === "program" ? await serve() : undefined;
      const home = server?.url ?? pathToFileURL(singleFile).href;
      try {
        await inBrowser(async (page) => {
          await page.goto(`${home}#/archive`);
          console.log(`  import: ${await timeImport(page, path, `Added: ${counted}. Already in the archive: 0.`)}`);
          console.log(`  once more: ${await timeImport(page, path, `Added: 0. Already in the archive: ${counted}.`)}`);
          const usage = await page.evaluate(async () => (await navigator.storage.estimate()).usage ?? 0);
          console.log(`  stored: ${(usage / 1e6).toFixed(0)} MB`);
        });
        await inBrowser((page) => measureLookUps(page, home, game));
      } finally {
        await server?.stop();
      }
    });
  }
}
