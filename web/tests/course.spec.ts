import { bothEditions, expect, expectAccessible, phone, sweepIn, test } from "./support/fixtures";
import { button, expectPosition, link, pit, radio } from "./support/game";
import { messageText } from "./support/homework";
import { printed } from "./support/print";

test.describe("on a phone", () => {
  test.use(phone);

  test("a host finds a meeting, solves its study's task and edits a copy", bothEditions, async ({ page }) => {
    await page.goto("#/learn");
    await link(page, "Course for a club").tap();
    await expect(link(page, /^Meeting \d/)).toHaveCount(8);
    await expectAccessible(page);
    await link(page, /^Meeting 4\. Kalah/).tap();
    await expect(page.getByText("a board of 2 rows by 6 pits, and 48 seeds")).toBeVisible();
    await expect(page.getByRole("heading", { level: 4 }).last()).toContainText("42–45 min");
    await expectAccessible(page);

    await link(page, "2. Take both").tap();
    await expectPosition(page, "4,2,2,0,1,3/2,3,5,1,0,1/12,12/s");
    await expect(page.locator(".words")).toContainText("Which pit captures?");
    await expect(page.locator("main")).toHaveAttribute("data-busy", "false");
    await pit(page, "Sun’s pit 2").click();
    await expect(page.locator(".words")).toContainText("Sun captures 6 seeds. Only pit 2 captures.");
    await page.reload();
    await expect(page.locator(".words")).toContainText("Sun captures 6 seeds.");
    await button(page, /^Edit/).click();
    await expect(page.locator("main textarea")).toHaveValue(/Sun captures 6 seeds/);
    await expect(page).toHaveURL(/#\/study\/course-4/);
  });

  test("with no club, a meeting's homework goes out as a link", bothEditions, async ({ page }) => {
    await page.goto("#/course/2?club=999999");
    await link(page, "Hand out the homework").tap();
    await button(page, "Set the homework").click();
    await expect(page.getByText(/^Move again · Capture · .*: 2$/)).toBeVisible();
    await button(page, "One link for all").click();
    expect(await messageText(page)).toMatch(/^Meeting 2\. Extra moves and captures\..*zrh/s);
  });
});

test("a meeting that the course does not have is named as missing", async ({ page }) => {
  await page.goto("#/course/9");
  await expect(page.getByText("The course has no such meeting.")).toBeVisible();
});

test("a worksheet has no answers, and its key has them", async ({ page }) => {
  await page.goto("#/course/4?print=worksheet");
  await expect(page.locator("figure")).toHaveCount(6);
  await expect(page.locator("figure i")).toHaveText(["", "", "", ""]);
  await expectAccessible(page);
  await radio(page, "Answers").check();
  await page.reload();
  await expect(page.locator("figure i")).toHaveText(["5", "3", "23", "25"]);
  await expect(page.locator("figure").first()).toContainText("Only pit 2 gives an extra move.");
});

for (const locale of ["en-US", "uk-UA", "ru-RU"]) {
  test.describe(locale, () => {
    test.use({ locale });

    // Letter is the shorter paper.
    test("every plan, worksheet and key is one page of Letter", sweepIn(locale), async ({ page }) => {
      test.slow();
      for (let meeting = 1; meeting <= 8; meeting++) {
        for (const [part, last] of [
          ["plan", ".plan"],
          ["worksheet", ".tasks"],
          ["answers", ".answered"],
        ] as const) {
          await page.goto(`#/course/${meeting}?print=${part}`);
          await expect(page.locator(`.pages ${last}`)).toBeVisible();
          await expect(page.locator(".pages h2")).toContainText(`${meeting}.`);
          await radio(page, "Letter").check();
          expect.soft(await printed(page), `${meeting} ${part}`).toEqual(["612×792"]);
        }
      }
    });
  });
}
