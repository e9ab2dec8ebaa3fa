import { defineConfig } from "@playwright/test";
import { headlessShell } from "./tests/support/browser";
import type { Edition } from "./tests/support/fixtures";

const isSlowRun = !!process.env.ZERNA_SLOW;
/** The usual run tries a test of both editions on the travel edition alone, but for these files. */
const TRAVEL_ONLY = /^(?!.*\b(analysis|game|hardship|stored|take)\.spec).*@both/;

// scripts/test sets ZERNA_BIN and ZERNA_CHROMIUM; tests/support/fixtures.ts says what else can be set.
export default defineConfig<object, Edition>({
  testDir: "tests",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  // A test that passes only at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  // Generous, so that a loaded machine is slow and never wrong.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  grepInvert: isSlowRun ? [] : /@slow/,
  projects: [
    { name: "travel", use: { edition: "travel" }, grep: /travel[/\\]|@both/ },
    {
      name: "program",
      grepInvert: isSlowRun ? [] : [/@slow/, TRAVEL_ONLY],
      testIgnore: ["**/tests/travel/**", "**/tests/webdriver/**"],
    },
    // Firefox and WebKit: scripts/webdriver installs them and runs this.
    ...(process.env.ZERNA_GECKODRIVER ? [{ name: "webdriver", testDir: "tests/webdriver" }] : []),
  ],
  use: {
    locale: "en-GB",
    viewport: { width: 1024, height: 700 },
    // A test of motion asks for it. Any other would only wait for it, and draw its frames.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: headlessShell,
  },
});
