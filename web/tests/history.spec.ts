import { expect, test } from "./support/fixtures";
import { button, link } from "./support/game";

test("Back retraces the screens, over a reload too, and then leads home", async ({ page }) => {
  await page.goto("#/choose");
  await link(page, "Rules: Oware").click();
  await expect(page.getByRole("heading", { name: "Twos and threes" })).toBeVisible();
  await page.reload();
  await button(page, "Back").click();
  await expect(page.getByRole("heading", { name: "More games" })).toBeVisible();
  await button(page, "Back").click();
  await expect(link(page, "My games")).toBeVisible();
});

test("Back does not leave the page after an address has led on to another", async ({ page }) => {
  await page.goto("#/lesson/juggling");
  await expect(page.getByRole("heading", { name: "Learn" })).toBeVisible();
  await button(page, "Back").click();
  await expect(link(page, "My games")).toBeVisible();
});
