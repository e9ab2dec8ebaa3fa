import { defineConfig } from "@playwright/test";
import type { Edition } from "./tests/support/fixtures";

// scripts/test sets ZERNA_BIN and ZERNA_CHROMIUM; tests/support/fixtures.ts says what else can be set.
export default defineConfig<object, Edition>({
  testDir: "tests",
  workers: 1,
  forbidOnly: !!process.env.CI,
  // Generous, so that a loaded machine is slow and never wrong.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // A test runs against both carriers, unless its folder or its tag names one.
  projects: [
    { name: "program", testIgnore: "**/tests/travel/**" },
    {
      name: "travel",
      use: { edition: "travel" },
      // The last two open no page.
      testIgnore: ["**/tests/program/**", "lesson-data.spec.ts", "puzzle-choice.spec.ts"],
      grepInvert: /@program/,
    },
  ],
  use: {
    locale: "en-GB",
    viewport: { width: 1024, height: 700 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.ZERNA_CHROMIUM },
  },
});
