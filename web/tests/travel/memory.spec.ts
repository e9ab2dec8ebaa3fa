import { expect, slowSuite, test } from "../support/fixtures";
import { playOut, startWith } from "../support/game";

// The browser itself refuses any module more than 16 MB.
test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...(launchOptions.args ?? []), "--js-flags=--wasm-max-mem-pages=256"] }),
});

test("when memory is refused, Perfect and the review go on with marked estimates", slowSuite, async ({ page }) => {
  test.slow();
  // These rules have no opening book.
  await startWith(page, ["Kalah", "Perfect"], async (rules) => {
    await rules.locator("summary").click();
    await rules.locator("select:has([value=empty])").selectOption("empty");
  });
  await expect(page.getByRole("alert")).toContainText("short of memory");
  const marks = new Set<string | null>();
  await playOut(page, async (pit) => {
    for (const mark of await page.getByText(/move proved|not proved/).allTextContents()) marks.add(mark);
    await pit.click();
  });
  expect([...marks]).toEqual(["An estimate, not proved", "Perfect: move proved"]);
  await page.locator('a[href^="#/review"]').click();
  await expect(page.locator("main[data-busy=false] [data-tag]").first()).toBeVisible({ timeout: 150_000 });
  await expect(page.locator("main")).toContainText(/estimate/i);
});
