import type { Locator, Page } from "@playwright/test";
import type { Club } from "./club";
import { expect } from "./fixtures";
import { button, link, offered, radio } from "./game";

export const dialog = (page: Page) => page.getByRole("dialog").last();
export const inDialog = (page: Page, name: string | RegExp) => dialog(page).getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, exact: true });
export const game = (page: Page, board: number, number = 1) =>
  page.getByRole("group", { name: `Board ${board}, game ${number}`, exact: true });
export const boardOf = (page: Page, name: string) => page.locator("[data-board]", { hasText: name });
export const winners = (within: Page | Locator) => within.locator("[aria-pressed=true]");

/** Makes a tournament from a pasted list, as a teacher does, and waits at its desk. */
export async function create(page: Page, club: Club, names: string[], choose?: () => Promise<void>): Promise<void> {
  await page.goto(`${club.url}#/desk/new`);
  await page.getByRole("textbox").fill(names.join("\n"));
  await button(page, "Next").click();
  await page.getByLabel("Name of the tournament").fill("Spring Cup");
  await choose?.();
  await button(page, "Create the tournament").click();
  await expect(heading(page, "Ready to start")).toBeVisible();
}

export async function openOptions(page: Page): Promise<void> {
  await page.getByText("Game, clocks and tie-breaks").click();
}

export async function pair(page: Page, round: number): Promise<void> {
  await button(page, `Pair round ${round}`).click();
  await expect(page.locator("footer")).toContainText(`Round ${round} paired`);
}

/** Taps the left child in each game within `boards` that has no result yet. */
export async function tapWinners(boards: Locator): Promise<void> {
  for (const row of await boards.getByRole("group").all()) {
    if (await winners(row).count()) continue;
    await row.getByRole("button").first().click();
    await expect(winners(row)).toHaveCount(1);
  }
}

export async function typeSeeds(page: Page, row: Locator, left: number, right: number): Promise<void> {
  await row.getByRole("button").last().click();
  await dialog(page).getByRole("textbox").first().fill(String(left));
  await dialog(page).getByRole("textbox").last().fill(String(right));
  await page.keyboard.press("Enter");
}

export async function addChild(page: Page, name: string): Promise<void> {
  await radio(page, "Players").check();
  await button(page, "Add a child").click();
  await dialog(page).getByLabel("Name").fill(name);
  await inDialog(page, "Add").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Each child's code, read off the join cards. */
export async function readCards(page: Page): Promise<Map<string, string>> {
  await link(page, "Print join cards").click();
  await expect(page.locator("[data-code]").first()).toBeVisible();
  const cards = await page
    .locator("article")
    .evaluateAll((all) =>
      all.map((card) =>
        [card.querySelector("h3")?.firstChild, card.querySelector("[data-code]")].map((part) => part?.textContent),
      ),
    );
  await page.goBack();
  return new Map(cards.map(([name, code]) => [name?.trim() ?? "", code?.replaceAll(" ", "") ?? ""]));
}

/** Touches pits on whichever device has the move, until `count` moves are made or the game is over. */
export async function playOnScreens(devices: Page[], count = Number.POSITIVE_INFINITY): Promise<void> {
  const after = (device: Page) => button(device, /^Next( game)?$/);
  for (let moves = 0; moves < count; moves++) {
    let mover: Page | undefined;
    await expect(async () => {
      const hasMove = await Promise.all(devices.map((device) => offered(device).count()));
      const isOver = await Promise.all(devices.map((device) => after(device).count()));
      mover = devices.find((_, index) => hasMove[index]);
      expect(mover || isOver.every(Boolean)).toBeTruthy();
    }).toPass({ intervals: [20], timeout: 60_000 });
    if (!mover) return;
    const before = (await mover.locator("main").getAttribute("data-position")) ?? "";
    // The sides choose unlike, or they would mirror each other into a draw.
    const pits = offered(mover);
    await (mover === devices[0] ? pits.last() : pits.first()).press("Enter");
    await expect(mover.locator("main")).not.toHaveAttribute("data-position", before);
  }
}
