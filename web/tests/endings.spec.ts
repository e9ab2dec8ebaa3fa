import type { Line } from "../src/base/api/types";
import { awaitsTouch, pointedAt, words } from "./support/exercise";
import { bothEditions, expect, expectAccessible, phone, test } from "./support/fixtures";
import { button, expectPosition, link, position, radio } from "./support/game";

test.use(phone);

test("a won ending is played out against a perfect defence", bothEditions, async ({ page, ask }) => {
  await page.goto("#/ending/oware?seeds=4&number=1");
  await awaitsTouch(page);
  await expectAccessible(page);
  const start = (await position(page)) ?? "";
  const line: Line = { game: "oware", start, moves: [] };
  expect(await ask({ ask: "wonEnding", game: "oware", seeds: 4, seed: 1 })).toEqual(line);

  const { legal } = await ask({ ask: "view", line });
  const { moves } = await ask({ ask: "analyse", line });
  const wrong = legal.find(({ move }) => moves.some((each) => each.move === move && each.value.standing <= 0));
  await page.locator(`[data-hole="${wrong?.hole}"]`).tap();
  await expect(words(page)).toHaveText(/Moon can|Moon wins|only a draw/);
  await button(page, "Try again").tap();
  await expectPosition(page, start);

  const main = page.locator("main");
  while ((await main.getAttribute("data-waits")) !== "button") {
    await button(page, "Hint").tap();
    const before = (await position(page)) ?? "";
    await (await pointedAt(page)).tap();
    await expect(main).not.toHaveAttribute("data-position", before);
    await expect(main).toHaveAttribute("data-waits");
    if (before === start && (await main.getAttribute("data-waits")) === "touch") {
      const reached = (await position(page)) ?? "";
      await page.reload();
      await expectPosition(page, reached);
      await awaitsTouch(page);
    }
  }
  await expect(words(page)).toContainText("You won, with some help.");
  await button(page, "Next").tap();
  await awaitsTouch(page);
  expect(page.url()).not.toMatch(/number=1\b|moves/);
});

test("the puzzles lead to Toguz's endings, and a game without any is refused", async ({ page }) => {
  await page.goto("#/puzzles");
  await link(page, "Endgame trainer").tap();
  await radio(page, "Toguz Kumalak").check();
  await expectAccessible(page);
  await link(page, "6 seeds").tap();
  await awaitsTouch(page);
  await expect(words(page)).toContainText("You can win this");
  await page.goto("#/ending/kalah");
  await expect(page.getByText("The endgame trainer has Oware")).toBeVisible();
});
