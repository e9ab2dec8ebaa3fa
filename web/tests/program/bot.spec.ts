import { type ChildProcess, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "../support/fixtures";
import { button, link, offered, playOut, radio, settled, status } from "../support/game";

const python = process.platform === "win32" ? "python" : "python3";
const agents: ChildProcess[] = [];

test.afterEach(() => {
  for (const agent of agents.splice(0)) agent.kill();
});

/** Saves the example as a student would, and gives a way to run it, as it is or with one change. */
async function saveExample(page: Page) {
  const address = (await page.getByRole("textbox").inputValue()).split(" ")[2] ?? "";
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, /agent\.py$/).click()]);
  expect(download.suggestedFilename()).toBe("agent.py");
  const source = readFileSync(await download.path(), "utf8");
  return (from = "", to = "") => {
    agents.push(spawn(python, ["-c", source.replace(from, to), address], { stdio: "ignore" }));
  };
}

test("a student plays their agent, mends its fault in mid-game, and has its moves reviewed", async ({ page }) => {
  await page.goto("");
  await radio(page, "Classic").check();
  await expect(radio(page, "My bot")).toBeHidden();
  await radio(page, "Kalah").check();
  await radio(page, "My bot").check();
  await button(page, /^House rules/).click();
  await radio(page, "You").check();
  await page.getByText("More rules").click();
  await page.getByRole("combobox", { name: "Pits in a row" }).selectOption("4");
  await button(page, "Done").click();
  await button(page, "Play").click();
  await expect(page.getByText(/^Waiting for your bot on 127\.0\.0\.1:\d+$/)).toBeVisible();
  await expect(button(page, "Play")).toBeDisabled();
  await expectAccessible(page);

  const run = await saveExample(page);
  run("return (again or legal)[-1]", "return 99");
  await expect(page.getByText("Connected: Python example")).toBeVisible();
  await button(page, "Play").click();
  await settled(page);
  await offered(page).last().click();
  await expect(status(page)).toContainText(/The bot’s move is illegal\..*99/);

  run("Python example", "<b>Mended</b>");
  await expect(async () => {
    await button(page, "Try again")
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(page.locator("[data-side=north]")).toContainText("<b>Mended</b>", { timeout: 1000 });
  }).toPass();
  await page.reload();
  await playOut(page, (pit) => pit.click());
  await link(page, "Review").click();
  await expect(page.getByText(/^<b>Mended<\/b>.*best/)).toBeVisible();
});

test.describe("in Ukrainian, on a small screen", () => {
  test.use({ ...phone, locale: "uk-UA" });

  test("an agent that is turned away, or crashes, is explained", async ({ page }) => {
    await page.goto("");
    await radio(page, "Калах").check();
    await radio(page, "Мій бот").check();
    await expectAccessible(page);
    await expect(radio(page, "Мій бот")).toBeInViewport({ ratio: 1 });
    await button(page, "Грати").click();
    const run = await saveExample(page);
    run("mode freeplay", "mode eval");
    await expect(page.getByRole("main").getByRole("alert")).toHaveText("Бот попросив режим «eval», а є лише freeplay.");
    await expectAccessible(page);
    run("    legal =", "    sys.exit(1)\n    legal =");
    await expect(page.getByText("Під’єднано: Python example")).toBeVisible();
    await page.evaluate(() => {
      Math.random = () => 0;
    });
    await button(page, "Грати").click();
    await expect(status(page)).toHaveText("Бот розірвав з’єднання. Запустіть його знову.");
  });
});
