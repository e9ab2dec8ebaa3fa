import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures";
import { button, playOut, radio } from "./game";
import { type Host, host, site } from "./host";

/** A test with a host of its own, which it may change or stop. */
export const testWithHost = base.extend<{ own: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  own: async ({}, use) => {
    const own = await host({ "/zerna/": site });
    await use(own);
    await own.stop();
  },
  baseURL: ({ own }, use) => use(`${own.origin}/zerna/`),
});

/** Opens the site, and waits until it says that it is stored. */
export async function visit(page: Page, address: string, state = "ready"): Promise<void> {
  await page.goto(address);
  await button(page, "Settings").click();
  await expect(page.locator("[data-offline]")).toHaveAttribute("data-offline", state);
  await page.keyboard.press("Escape");
}

/** Runs `script` in each worker before its own. */
export const beforeWorkers = (page: Page, script: () => void) =>
  page.context().route(/worker-.{8}\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})();${await response.text()}` });
  });

/** From the first screen, plays a whole game against Perfect, and opens its review. */
export async function playAndReview(page: Page): Promise<void> {
  await radio(page, "Kalah").check();
  await radio(page, "Perfect").check();
  await button(page, "Play").click();
  await playOut(page, (pit) => pit.click());
  await expect(page.getByText("Perfect: move proved")).toBeVisible();
  await page.locator('a[href^="#/review"]').click();
  await button(page, "Previous move").click();
  await expect(page.getByRole("region", { name: /^Move/ })).toBeVisible({ timeout: 90_000 });
}

/** Opens each screen in each language, and loads the fonts. */
export async function openEveryScreen(page: Page, home: string): Promise<void> {
  const screens = {
    "#/choose": "h2",
    "#/games": "main li button",
    "#/link/1?game=igisoro&moves=": "[data-hole].offered",
    "#/analysis/1?game=kalah:seeds=2&moves=1": "[data-tag]",
    "#/archive": "main p.paper",
    "#/rules/oware": "dl",
    "#/learn": 'a[href^="#/lesson/"]',
    "#/lesson/sowing": "[data-hole]",
    "#/puzzles": 'a[href^="#/puzzle/"]',
    "#/puzzle/next?game=kalah&grade=1": "[data-hole]",
    "#/worksheets": "figure",
    "#/children": "main header h1",
    "#/backup": "[data-lasting]",
    "#/take": "h2",
    "#/desk": "main ol",
    "#/licences": "pre:has-text('chardetng')",
  };
  for (const [code, name] of Object.entries({ uk: "Українська", ru: "Русский", en: "English" })) {
    await page.goto(home);
    await page.locator("header button").last().click();
    await radio(page, name).click();
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    for (const [address, part] of Object.entries(screens)) {
      await page.goto(address);
      await expect(page.locator(part).first(), `${address} in ${code}`).toBeVisible();
    }
  }
  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load())).then((all) => all.length),
  );
  expect(fonts).toBe(2);
}
