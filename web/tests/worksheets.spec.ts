import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, sweepIn, test } from "./support/fixtures";
import { button, link, radio } from "./support/game";
import { printed } from "./support/print";
import { stubAnswer } from "./support/stub";

const diagrams = (page: Page) => page.locator("figure > svg");
const boards = (page: Page) => diagrams(page).evaluateAll((all) => all.map((svg) => svg.getAttribute("aria-label")));

test.describe("on a phone", () => {
  test.use(phone);

  test("a teacher picks theme, grade and count, and the key gives each solution", async ({ page, ask }) => {
    const puzzles = await ask({ ask: "puzzles" });
    await page.addInitScript(() => Object.assign(window, { print: () => (document.title = "printed") }));
    await page.goto("#/learn");
    await link(page, "Print").tap();
    await radio(page, "Kalah").check();
    await page.getByRole("combobox", { name: "Theme" }).selectOption("extraMove");
    await radio(page, "1").check();
    const fitting = puzzles.filter(
      ({ game, theme, grade }) => game === "kalah" && theme === "extraMove" && grade === 1,
    );
    await button(page, "Fewer").tap();
    const count = Math.min(fitting.length, 8) - 1;
    await expect(page.getByRole("row")).toHaveCount(count);
    const answers = await page.locator("td.first").allTextContents();
    const shown = await boards(page);
    expect(shown).toHaveLength(count);
    for (const [index, label] of shown.entries()) {
      const [, near, nearStore, far, farStore] = label?.replaceAll(", ", ",").split(/[^\d,]+/) ?? [];
      const puzzle = fitting.find(({ start }) => start === `${near}/${far}/${nearStore},${farStore}/s`);
      expect(answers[index]).toBe("abcdef"[Number(puzzle?.solution.line[0]) - 1]);
    }
    await expectAccessible(page);
    await page.reload();
    await expect.poll(() => boards(page)).toEqual(shown);
    await button(page, "Print").tap();
    await expect(page).toHaveTitle("printed");
    await button(page, "Print the answers").tap();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".pages h2:visible")).toHaveText(["Answers"]);
  });

  test("the key to a quiet move names its pits by the sheet's letters, and gives both lines", async ({ page }) => {
    await page.goto("#/worksheets?kind=puzzles&game=classic&theme=quiet&count=8");
    await expect(page.locator("td.line")).toHaveText(Array(8).fill(/\([a-f]\)/));
    await expect(page.locator("td.line + td")).toHaveText(Array(8).fill(/than pit ([a-f])\b.* Compare: \1 /));
  });

  test("the rule sheet and the paper board can be read", async ({ page }) => {
    await page.goto("#/worksheets");
    await radio(page, "Rules").check();
    await expect(page.getByRole("heading", { name: "Table etiquette" })).toBeVisible();
    await expectAccessible(page);
    await radio(page, "Board").check();
    await expect(page.getByText("Take 42 beans")).toBeVisible();
    await expect(page.locator(".pages circle")).toHaveCount(42);
    await expectAccessible(page);
  });
});

test("a game without puzzles is printed from its rules page", async ({ page }) => {
  await page.goto("#/rules/selus");
  await link(page, "Print").click();
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("selus");
  await expect(page.getByRole("img", { name: /pit 5: Claimed/i }).first()).toBeVisible();
  await radio(page, "Puzzles").check();
  await expect(diagrams(page)).toHaveCount(8);
});

test("other puzzles share none with the first", async ({ page }) => {
  await page.goto("#/worksheets?count=4");
  await expect(diagrams(page)).toHaveCount(4);
  const first = await boards(page);
  await button(page, "Other puzzles").click();
  await expect(page.getByRole("heading", { name: "Classic · Set 2" })).toBeVisible();
  expect(new Set([...first, ...(await boards(page))]).size).toBe(8);
});

test("a choice without puzzles says so", async ({ page, ask }) => {
  await stubAnswer(page, "allPuzzles", async (question) => (await ask(question)).filter(({ grade }) => grade < 5));
  await page.goto("#/worksheets?grade=5");
  await expect(page.getByText("No puzzle has this theme and grade")).toBeVisible();
  await expect(button(page, "Print")).toBeDisabled();
});

for (const locale of ["en", "uk", "ru"]) {
  test.describe(() => {
    test.use({ locale });

    test(`in ${locale}, the longest answers fit their pages`, async ({ page }) => {
      await page.addInitScript(() => Object.assign(window, { print: () => {} }));
      await page.goto("#/worksheets?kind=puzzles&game=kalah&theme=quiet&count=48&paper=Letter");
      await expect(page.locator("td.line")).toHaveCount(48);
      await page.locator(".choices > button").last().click();
      expect(await printed(page)).toHaveLength(4);
    });

    test(`in ${locale}, every game's rules, board and diagrams fit a page`, sweepIn(locale), async ({ page, ask }) => {
      test.slow();
      for (const { name } of (await ask({ ask: "catalogue" })).games) {
        // Letter is the shorter paper, and A4 the narrower.
        for (const [query, size] of [
          ["kind=rules&paper=Letter", "612×792"],
          ["kind=diagrams&paper=Letter", "612×792"],
          ["kind=board&paper=A4", "842×595"],
        ]) {
          await page.goto(`#/worksheets?${query}&game=${name}`);
          await expect(page).toHaveURL(new RegExp(`game=${name}&.*set=1`));
          await expect(page.locator(".pages svg[role=img]").first()).toBeVisible();
          expect(await printed(page), `${name} ${query}`).toEqual([size]);
        }
      }
    });

    test(`in ${locale}, each leaf is printed on one page of the chosen paper`, async ({ page }) => {
      for (const [paper, upright, wide] of [
        ["A4", "595×842", "842×595"],
        ["Letter", "612×792", "792×612"],
      ]) {
        for (const [query, pages] of [
          ["kind=puzzles&game=kalah&count=12", [upright, upright, upright]],
          ["kind=rules&game=classic", [upright]],
          ["kind=rules&game=kalah", [upright]],
          ["kind=board&game=kalah", [wide]],
        ] as const) {
          await page.goto(`#/worksheets?${query}&paper=${paper}`);
          await expect(page).toHaveURL(/set=1/);
          await expect(page.locator(".pages section")).toHaveCount(pages.length);
          // The answers are left for a print of their own.
          expect(await printed(page), query).toEqual(pages.slice(0, 2));
        }
      }
    });
  });
}
