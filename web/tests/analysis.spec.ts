import type { Page, Request } from "@playwright/test";
import { bothEditions, expect, expectAccessible, phone, test } from "./support/fixtures";
import {
  button,
  download,
  expectPosition,
  link,
  openGame,
  openMenu,
  pit,
  position,
  radio,
  settled,
} from "./support/game";

const SMALL = "0,2,0,0,0,1/1,0,9,0,0,1/16,18/s";
const open = (page: Page, game: string, start: string) => page.goto(`#/analysis/1?game=${game}&start=${start}&moves=`);
const key = (page: Page, seeds: number) =>
  page.getByRole("group", { name: "Seeds in the ringed pit" }).getByText(String(seeds), { exact: true });

test("each pit shows its proved value, and the best line ends as promised", bothEditions, async ({ page, ask }) => {
  const game = "kalah:majority=off";
  const { moves, best, line } = await ask({ ask: "analyse", line: { game, start: SMALL, moves: [] } });
  await open(page, game, SMALL);
  await expect(page.getByRole("status")).toHaveText(`With best play Sun wins by ${best.value.seeds} seeds.`);
  for (const { hole, value } of moves) {
    const signed = `${Number(value.seeds) > 0 ? "+" : ""}${value.seeds}`.replace("-", "−");
    await expect(page.locator(`[data-tag="${hole}"]`)).toHaveText(signed);
  }
  await expect(pit(page, `Sun’s pit ${best.move}`)).toHaveAccessibleName(/The best move\. With best play Sun wins/);
  await expectAccessible(page);

  await expect(page.getByRole("list", { name: "Best line" }).getByRole("button")).toHaveText(line);
  await page.getByRole("list", { name: "Best line" }).getByRole("button").last().click();
  await expect(page.getByRole("status")).toContainText("Sun wins!");
  const [south = 0, north = 0] = (await position(page))?.split("/")[2]?.split(",").map(Number) ?? [];
  expect(south - north).toBe(best.value.seeds);
});

test("a variation is tried without losing the line, and the link keeps the place", async ({ page }) => {
  await openGame(page, "oware", { moves: "1-2-3" });
  const played = (await position(page)) ?? "";
  await openMenu(page);
  await link(page, "Analysis").click();
  await expect(page.getByRole("status")).toContainText("An estimate");
  await expect(page.locator("[data-tag]").first()).toContainText("≈");

  await button(page, "Previous move").click();
  await expect(pit(page, "Sun’s pit 6")).toHaveAccessibleName(/Can be played/);
  await page.keyboard.press("6");
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveText(["1", "2", "6"]);
  await expect(page.getByRole("log")).toContainText("Sun sows 4 seeds from pit 6");
  await page.getByRole("list", { name: "The game from move 3" }).getByRole("button").click();
  await expectPosition(page, played);

  await button(page, "Previous move").click();
  await expect(page).toHaveURL(/at=2$/);
  await page.reload();
  await expect(pit(page, "Sun’s pit 3")).toHaveAccessibleName(/Can be played/);
  await button(page, "Next move").click();
  await expectPosition(page, played);
  await button(page, "Best move").click();
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveCount(4);
});

test("several lines deepen until they are stopped, and any of them can be played", bothEditions, async ({ page }) => {
  const lines = page.getByRole("region", { name: "Best lines" });
  const depth = async () => Number(await lines.getAttribute("data-depth"));
  await page.goto("#/analysis/1?game=mangala&moves=");
  await expect(lines.getByRole("list")).toHaveCount(3);
  const first = await depth();
  await expect.poll(depth).toBeGreaterThan(first);
  await button(page, "Stop").click();
  await expect(lines).toContainText(/Depth \d+ · Stopped/);
  await lines.getByRole("combobox", { name: "Number of lines" }).selectOption("2");
  await expect(lines.locator("b")).toHaveText([/^≈/, /^≈/]);
  await expect(page.locator("main")).toHaveAttribute("data-busy", "false");
  await expectAccessible(page);

  const second = lines.getByRole("list", { name: "Line 2" }).getByRole("button");
  const moves = (await second.allInnerTexts()).slice(0, 2);
  await second.nth(1).click();
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveText(moves);
  await button(page, "Go on").click();
  await expect(lines).toContainText("Looking deeper…");

  await open(page, "kalah", SMALL);
  await expect(lines).toContainText("Proved");
  await expect(lines.locator("b")).toHaveText([/^[+−]?\d+$/, /^[+−]?\d+$/]);
});

test("the search goes on by itself once a dead connection is back", async ({ page, context }) => {
  const lines = page.getByRole("region", { name: "Best lines" });
  const [alert, depth] = [page.locator("main").getByRole("alert"), () => lines.getAttribute("data-depth")];
  await page.goto("#/analysis/1?game=toguz&moves=");
  await expect(lines.getByRole("list")).toHaveCount(3);
  await context.setOffline(true);
  await expect(alert).toContainText("does not answer");
  const reached = await depth();
  await context.setOffline(false);
  await expect(alert).toBeHidden();
  await expect.poll(depth).not.toBe(reached);
});

test("nothing is asked once the search is stopped, the page is hidden or the board is left", async ({ page }) => {
  const open = new Set<Request>();
  const asked: string[] = [];
  page.on("request", (request) => {
    if (request.postDataJSON()?.ask === "bestLines") open.add(request);
    asked.push(request.postDataJSON()?.ask);
  });
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));
  const setVisibility = (value: string) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  // A search that goes on has a question open at nearly every moment.
  async function expectSilenced(act: () => Promise<unknown>) {
    await expect(page.locator("main")).toHaveAttribute("data-busy", "false");
    await expect.poll(() => open.size).toBe(1);
    await act();
    await expect.poll(() => open.size).toBe(0);
    asked.length = 0;
    await page.waitForTimeout(300);
    expect(asked).not.toContain("bestLines");
  }
  await page.goto("#/analysis/1?game=mangala&moves=");
  await expectSilenced(() => button(page, "Stop").click());
  await button(page, "Go on").click();
  await expectSilenced(() => setVisibility("hidden"));
  await setVisibility("visible");
  const freed = page.waitForRequest((request) => request.postDataJSON()?.ask === "endSession");
  await expectSilenced(() => button(page, "Back").click());
  await freed;
});

test("a busy server is waited for", async ({ page }) => {
  await page.clock.install();
  await page.route("**/api/ask", (route) =>
    route.request().postDataJSON().ask === "bestLines"
      ? route.fulfill({ status: 503, json: { id: "server-busy" } })
      : route.fallback(),
  );
  await open(page, "kalah", SMALL);
  await expect(page.getByText("Waiting for a turn on the server…")).toBeVisible();
  await page.unroute("**/api/ask");
  await page.clock.fastForward(3000);
  await expect(page.getByRole("list", { name: "Best line" })).toBeVisible();
});

test("Igisoro asks the way on the analysis board too", async ({ page }) => {
  await open(page, "igisoro", "2,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0/2,0,0,0,0,0,1,0,0,2,0,0,0,0,0,0/0,0/s");
  await pit(page, "Sun’s pit 1").click();
  await button(page, /^Backwards/).click();
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveText(["1r"]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a position is copied by tapping, and shared as a link and a picture", bothEditions, async ({ page }) => {
    await page.goto("#/games");
    await link(page, "Analysis").tap();
    await button(page, "Set up").tap();
    await page.getByRole("combobox", { name: "Game" }).selectOption("kalah");
    await expect(pit(page, "Sun’s pit 1")).toHaveAccessibleName(/4 seeds/);
    for (const seeds of [0, 2, 0, 0, 0, 1, 11, 1, 0, 9, 0, 0, 1]) await key(page, seeds).tap();
    await page.getByRole("textbox", { name: "Moon’s store" }).fill("18");
    await page.keyboard.press("Enter");
    // The first touch moves the ring, and each one after it adds a seed.
    for (let touches = 0; touches < 6; touches++) await pit(page, "Sun’s store").tap();
    await expect(page.getByText("On the board: 48 seeds.")).toBeVisible();
    await radio(page, "Moon").tap();
    await expectAccessible(page);
    await button(page, "Done").tap();
    const copied = SMALL.replace(/s$/, "n");
    await expectPosition(page, copied);

    await button(page, "Save or share").tap();
    await expectAccessible(page);
    const picture = await download(page, "Save the picture");
    expect(picture.toString("latin1", 1, 4)).toBe("PNG");
    expect(picture.readUInt32BE(16)).toBeGreaterThan(1100);
    expect(picture.length, "a blank picture would be tiny").toBeGreaterThan(100_000);

    const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.goto("#/");
    await page.goto(address);
    await expectPosition(page, copied);
  });
});

test("a tuzdyk can be set up from the keyboard, and an impossible position is explained", async ({ page }) => {
  await page.goto("#/analysis/1?game=toguz&moves=");
  await button(page, "Set up").click();
  await pit(page, "Moon’s pit 2").press("Enter");
  await page.getByRole("group", { name: "Tuzdyk made by" }).getByRole("radio", { name: "Sun" }).press("Space");
  await button(page, "Done").click();
  await expect(page.locator("main").getByRole("alert")).toContainText("an empty pit of the opponent’s");
  await page.keyboard.press("0");
  await button(page, "Done").click();
  await expectPosition(page, "9,9,9,9,9,9,9,9,9/9,0s,9,9,9,9,9,9,9/0,0/s");
});

test("closed pits and a fallen house can be set up", bothEditions, async ({ page }) => {
  await page.goto("#/analysis/1?game=sungka&moves=");
  await button(page, "Set up").click();
  await pit(page, "Moon’s pit 6").click();
  await page.getByRole("switch", { name: "Closed for this round" }).check();
  await expect(page.locator("[data-mark=closed]")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Done").click();
  await expectPosition(page, "7,7,7,7,7,7,7/7,7,7,7,7,0,0/0,0/s/round=2,lost=n2");

  await page.goto("#/analysis/1?game=bao&moves=");
  await expect(page.locator("[data-mark=house]")).toHaveCount(2);
  await button(page, "Set up").click();
  await page.getByRole("button", { name: /^Sun’s pit \d+: 6 seeds/ }).click();
  await page.getByRole("switch", { name: "The house still stands" }).uncheck();
  await button(page, "Done").click();
  await expect(page.locator("main")).toHaveAttribute("data-position", /\/s\/house=n$/);
});

test("Omweso is played from seeds that the players have arranged", async ({ page }) => {
  await page.goto("#/analysis/1?game=omweso&moves=");
  await button(page, "Set up").click();
  for (const seeds of [0, 0, 8, 8]) await key(page, seeds).click();
  await button(page, "Done").click();
  await button(page, "With a friend").click();
  await settled(page);
  await expectPosition(page, "0,0,8,8,4,4,4,4,0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4,0,0,0,0,0,0,0,0/0,0/s");
});

test("a bad link to the analysis board names its fault", async ({ page }) => {
  for (const [address, fault] of [
    ["1?game=kalah&at=3&moves=1", "This link is incomplete"],
    ["1?game=kalah&start=1,2/3,4/0,0/s&moves=", "Pits in a row of this position: 2"],
    ["1?game=tchuka&moves=", "games of two players"],
  ] as const) {
    await page.goto(`#/analysis/${address}`);
    await expect(page.locator("main").getByRole("alert")).toContainText(fault);
  }
});

test("club etiquette closes the way to the analysis board", async ({ page }) => {
  await page.goto("");
  await button(page, "House rules").click();
  await page.getByRole("switch", { name: /Club etiquette/ }).check();
  await button(page, "Done").click();
  await button(page, "Play").click();
  await settled(page);
  await expect((await openMenu(page)).getByRole("link")).toHaveText(["Rules", "Take it with you", "Backup"]);
});
