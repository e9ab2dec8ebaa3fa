import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

export const words = (page: Page) => page.locator("[data-words]");
export const pointer = (page: Page) => page.locator("[data-pointer]");

/** Waits until a lesson or a puzzle wants a touch on the board. */
export const awaitsTouch = (page: Page) => expect(page.locator("main")).toHaveAttribute("data-waits", "touch");

/** The link, button or hole that the hand points at. */
export async function pointedAt(page: Page): Promise<Locator> {
  const hole = await pointer(page).evaluate((hand) => hand.closest("[data-at]")?.getAttribute("data-at"));
  return hole ? page.locator(`[data-hole="${hole}"]`) : page.locator("a, button").filter({ has: pointer(page) });
}
