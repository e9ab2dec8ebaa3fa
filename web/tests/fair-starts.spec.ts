import { bothEditions, expect, expectAccessible, test } from "./support/fixtures";
import { button, expectPosition, radio, resign, startWith, status } from "./support/game";

for (const game of ["Classic", "Kalah"]) {
  test(
    `${game} offers at least 100 fair starts, and a rematch keeps the chosen one`,
    bothEditions,
    async ({ page, ask }) => {
      const starts = await ask({ ask: "fairStarts", game: game.toLowerCase() });
      expect(starts.length).toBeGreaterThanOrEqual(100);
      await startWith(page, [game, "Friend"], async (rules) => {
        await rules.getByRole("switch", { name: /Fair start/ }).check();
        const number = rules.getByRole("textbox", { name: /^Start, from 1 to/ });
        for (const typed of ["37", "0"]) {
          await number.fill(typed);
          await number.press("Enter");
          await expect(number).toHaveValue("37");
        }
        await expect(rules.getByText("Head start")).toHaveCount(0);
        await expectAccessible(page);
      });
      await expectPosition(page, starts[36]?.start ?? "");
      await resign(page, /resign\?/);
      await button(page, "Rematch").click();
      await expect(status(page)).toHaveText("Moon to move.");
      await expectPosition(page, starts[36]?.start ?? "");
    },
  );
}

test("a game without fair starts begins as usual", async ({ page }) => {
  await startWith(page, ["Kalah"], async (rules) => {
    await rules.getByRole("switch", { name: /Fair start/ }).check();
    await radio(page, "6").check();
    await expect(rules.getByRole("textbox", { name: "Start, from 1 to 14" })).toBeVisible();
    await rules.getByText("More rules").click();
    await rules.getByLabel("Capture").selectOption("none");
    await expect(rules.getByRole("switch", { name: /Fair start/ })).toHaveCount(0);
  });
  await expectPosition(page, "6,6,6,6,6,6/6,6,6,6,6,6/0,0/s");
});
