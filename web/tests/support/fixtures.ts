import { join } from "node:path";
import { test as base, type ConsoleMessage, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import type { Answers, Question } from "../../src/base/api/types";
import { host, site } from "./host";
import { serve } from "./server";

export { expect };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Marks a test that meets something in which the editions differ, so that it runs on the travel edition too. */
export const bothEditions = { tag: "@both" };

/** Marks a long test of something that seldom changes, which only `scripts/test --slow` runs. */
export const slowSuite = { tag: "@slow" };

/** For a long sweep that is repeated in each language: the usual run keeps Russian, whose texts are the longest. */
export const sweepIn = (locale: string) => (locale.startsWith("ru") ? {} : slowSuite);

export interface Edition {
  /** Whether the page comes from the binary, or from a folder of a static host. */
  edition: "program" | "travel";
}

interface Fixtures {
  /** The speed setting that the page starts with. */
  speed: "normal" | "fast" | "instant";
  /** Whether the test cuts the network, so that the browser logs files that it could not load. */
  losesNetwork: boolean;
  /** Asks the binary's engine directly, whichever edition the page is. */
  ask: <Q extends Question>(question: Q) => Promise<Answers[Q["ask"]]>;
}

/** With ZERNA_DIST=dist the page's files come from `npm run build`, which spares building the binary again. */
const dist = process.env.ZERNA_DIST;

const isRefusal = (entry: ConsoleMessage) =>
  entry.location().url.includes("/api/") || entry.text().startsWith("WebSocket connection to");

/** Any test fails on an exception, a missing message, a breach of the security policy or an outside request. */
export const test = base.extend<Fixtures, Edition & { server: string; home: string }>({
  edition: ["program", { option: true, scope: "worker" }],
  speed: ["instant", { option: true }],
  losesNetwork: [false, { option: true }],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, stop } = await serve();
      await use(url);
      await stop();
    },
    { scope: "worker" },
  ],
  home: [
    async ({ edition, server }, use) => {
      if (edition === "program") return use(server);
      const { origin, stop } = await host({ "/games/zerna/": site });
      await use(`${origin}/games/zerna/`);
      await stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ home }, use) => use(home),
  ask: ({ request, server }, use) =>
    use(async (question) => {
      const response = await request.post(`${server}api/ask`, { data: question });
      await expect(response).toBeOK();
      return response.json();
    }),
  context: async ({ context, edition, losesNetwork, request, server, speed }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (entry) => {
      if (losesNetwork && /Failed to load resource|when fetching the script/.test(entry.text())) return;
      // The browser itself logs each refused request and lost socket, which the page explains on the screen.
      if (entry.type() === "error" && !isRefusal(entry)) faults.push(entry.text());
    });
    context.on("request", (sent) => {
      const { protocol, hostname } = new URL(sent.url());
      const inside =
        !protocol.startsWith("http") || hostname === new URL(server).hostname || hostname.endsWith(".test");
      if (!inside) faults.push(`An outside request: ${sent.url()}`);
    });
    await context.addInitScript((speed) => {
      const data = { language: null, sound: true, speed, labels: "digits" };
      const store = () => {
        try {
          localStorage["zerna.settings"] ??= JSON.stringify({ version: 1, data });
        } catch {
          // A blank page has no storage.
        }
      };
      // Asked before a file's first byte is parsed, Chromium sometimes hands out an empty storage.
      if (location.protocol === "file:") document.addEventListener("readystatechange", store, { once: true });
      else store();
    }, speed);
    if (dist && edition === "program") {
      const policy = (await request.get("")).headers()["content-security-policy"] ?? "";
      await context.route(
        (url) => url.href.startsWith(server) && !url.pathname.startsWith("/api/"),
        (route) =>
          route.fulfill({
            path: join(dist, new URL(route.request().url()).pathname.slice(1) || "index.html"),
            headers: { "content-security-policy": policy },
          }),
      );
    }
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Runs axe on what is on the screen, and checks that nothing sticks out sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== "running" || effect?.getTiming().iterations === Infinity),
  );
  // Not @axe-core/playwright: for each scan, it loads axe anew and opens a second tab.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"] }).then(({ violations }) => ({ violations }))',
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const wide = await page
    .locator("main, dialog")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.tagName));
  expect(wide, "wider than the screen").toEqual([]);
}
