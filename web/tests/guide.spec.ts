import { chapters } from "../src/shared/lessons/chapters";
import { bothEditions, expect, expectAccessible, phone, sweepIn, test } from "./support/fixtures";
import { button, link, radio } from "./support/game";

for (const locale of ["en", "uk", "ru"]) {
  test.describe(locale, () => {
    test.use({ ...phone, locale });

    test("every rules page is whole", sweepIn(locale), async ({ page }) => {
      for (const [game, { passages }] of Object.entries(chapters)) {
        await page.goto(`#/rules/${game}`);
        await expect(page.locator("figure [role=img]")).toHaveCount(passages.length);
        await expect(page.locator("main")).not.toContainText("guide-");
      }
      await expectAccessible(page);
    });
  });
}

test("an example is played out and told, and the page leads on to a game", async ({ page }) => {
  await page.goto("#/choose");
  await link(page, "Rules: Oware").click();
  const example = page.locator("section", { hasText: "Twos and threes" });
  await expect(example.getByRole("img")).toHaveAccessibleName(/Moon’s pits: 4, 1, 2, 1, 5, 2/);
  for (const _ of ["once", "again"]) {
    await button(page, /^Show ?: Twos and threes/).click();
    await expect(example.getByRole("status")).toContainText("You captured 7 seeds!");
    await expect(example.getByRole("img")).toHaveAccessibleName(/Your store: 15\. Moon’s pits: 5, 0, 0, 0, 5, 2/);
  }
  await button(page, "Play").click();
  await expect(radio(page, "Oware")).toBeChecked();
});

test("Classic marks our choices, and Kalah tells its history", async ({ page }) => {
  await page.goto("#/rules/classic");
  await expect(page.locator("section", { hasText: "Our choices" })).toContainText("The seed that captures stays");
  await expect(page.locator("section", { hasText: "Table etiquette" }).getByRole("listitem")).toHaveCount(5);
  await page.goto("#/rules/kalah");
  await expect(page.locator("section", { hasText: "History and other names" })).toContainText("Kalaha");
  await expectAccessible(page);
});

test("a game of the library has its rules told, shown and printed", bothEditions, async ({ page }) => {
  await page.goto("#/rules/omweso");
  const capture = page.locator("section").filter({ has: page.getByRole("heading", { name: "Capture", exact: true }) });
  await expect(capture).toContainText("If both hold seeds, capture them all.");
  await capture.getByRole("button").click();
  await expect(capture.getByRole("status")).toContainText(/captured \d+ seeds/);
  await expect(page.locator("section", { hasText: "About the game" })).toContainText("East Africa");
  await expectAccessible(page);
  await link(page, "Print").click();
  await expect(page.locator(".pages")).toContainText("If both hold seeds, capture them all.");
  await expect(page.locator(".pages svg[role=img]").first()).toBeVisible();
});

test("a written chapter gains the sentences of newer options, and an own game has a page", async ({ page }) => {
  await page.goto("#/rules/congkak:rounds=on,swap=on");
  for (const name of ["Sowing", "The swap rule", "The next round"]) {
    await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
  }
  const file = 'title="<b>Fives</b>"\n[board]\ncolumns=4\nseeds=3\n[capture]\ntake="last"\ncounts=[2,5]\n';
  await page.goto(`#/rules/own~${Buffer.from(file).toString("base64url")}~z`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Fives</b>");
  await expect(page.locator("main")).toContainText("makes 2 or 5 seeds");
});
