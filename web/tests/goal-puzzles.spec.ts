// The coach and the puzzles in Oware, Toguz Kumalak and Bestemshe.
import type { Puzzle } from "../src/base/api/types";
import { idOf } from "../src/shared/puzzles/choosing";
import { awaitsTouch, words } from "./support/exercise";
import { bothEditions, expect, expectAccessible, phone, test } from "./support/fixtures";
import { button, openGame, position, radio } from "./support/game";
import { printed } from "./support/print";
import { storedChildren } from "./support/progress";
import { playSolution } from "./support/puzzles";

test.describe("on a phone", () => {
  test.use(phone);

  test("a tuzdyk puzzle states its goal, refuses another move, and is solved", bothEditions, async ({ page, ask }) => {
    const puzzles = await ask({ ask: "allPuzzles" });
    const shown = async () => {
      await awaitsTouch(page);
      const start = await position(page);
      return puzzles.find((each) => each.start === start) as Puzzle;
    };
    await page.goto("#/puzzles");
    await radio(page, "Toguz Kumalak").check();
    await expect(page.getByRole("link", { name: /^Kroo/ })).toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole("link", { name: /^Tuzdyk/ }).tap();
    const first = await shown();
    await expect(words(page)).toHaveText(/^Make a tuzdyk at once\./);
    await playSolution(page, ask, first);
    await expect(words(page)).toHaveText(/^Solved! Pit \d\. This move makes a tuzdyk/);
    await button(page, "Next").tap();

    const { game, start, solution } = await shown();
    const { legal } = await ask({ ask: "view", line: { game, start, moves: [] } });
    await page.keyboard.press(legal.find(({ move }) => move !== solution.line[0])?.move ?? "");
    await expect(words(page)).toHaveText("That misses the goal against the best replies.");
    expect((await storedChildren(page))[0]).toMatchObject({ solved: [idOf(first)], missed: [idOf({ game, start })] });
  });
});

test("a hint speaks of the kroo", bothEditions, async ({ page }) => {
  await openGame(page, "oware", { start: "1,3,2,2,16,2/1,1,1,0,0,1/5,13/s" });
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toHaveText(/^A kroo, a pit of 12 or more/);
  for (const step of ["Hint: which pit?", "Hint: why?"]) await button(page, step).click();
  await expect(page.getByRole("status")).toHaveText(/^The kroo of 16 goes right round the board\. This move captures/);
});

test.describe(() => {
  test.use({ locale: "uk" });

  test("a worksheet gives each puzzle's goal, and fits its pages", async ({ page }) => {
    await page.addInitScript(() => Object.assign(window, { print: () => {} }));
    for (const game of ["bestemshe", "oware", "toguz"]) {
      await page.goto(`#/worksheets?kind=puzzles&game=${game}&grade=4&count=48&paper=Letter`);
      await page.reload();
      await expect(page.locator("figure > p")).toHaveText(Array(48).fill(/[а-я]\.$/));
      await expect(page.locator("td.line")).toHaveCount(48);
      expect(await printed(page), game).toHaveLength(8);
      await page.locator(".choices > button").last().click();
      expect(await printed(page), game).toHaveLength(6);
    }
  });
});
