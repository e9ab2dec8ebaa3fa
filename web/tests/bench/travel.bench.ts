// The travel edition's figures, in Chromium. `scripts/bench-site` builds what they need and runs them.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type { Answers, Level, Question } from "../../src/base/api/types";
import { SOLVER_MEMORY } from "../../src/base/travel/engine";
import { withoutEnglish } from "../support/data";
import { test as base, expect } from "../support/fixtures";
import { button, offered, playOut, radio, settled, startWith } from "../support/game";
import { singleFile, site } from "../support/host";
import { firstBoardFiles, gzipped, siteFiles, sum } from "../support/sizes";
import { beforeWorkers } from "../support/travel";

// Nothing here asks the binary, so none is started.
const test = base.extend({ server: ["http://127.0.0.1/", { scope: "worker" }] });

const ROUNDS = Number(process.env.ZERNA_ROUNDS ?? 3);
const GAMES = Number(process.env.ZERNA_GAMES ?? 20);

const share = (numbers: number[], part: number) =>
  [...numbers].sort((a, b) => a - b)[Math.ceil(numbers.length * part) - 1] ?? 0;
const kb = (bytes: number) => `${Math.round(bytes / 1e3)} KB`;
const mb = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
const ms = (time: number) => `${Math.round(time)} ms`;

/** Starts one of the site's modules in the site's own worker. */
async function startWorker(page: Page, name: string) {
  const asset = (stem: string) =>
    `assets/${readdirSync(join(site, "assets")).find((file) => new RegExp(`^${stem}-.{8}\\.(js|wasm|bin)$`).test(file))}`;
  const started = page.waitForEvent("worker");
  const handle = await page.evaluateHandle(
    async ([script = "", ...files]) => {
      const worker = new Worker(script);
      const parts = await Promise.all(files.map(async (file) => (await fetch(file)).blob()));
      worker.postMessage({ module: await WebAssembly.compile(await new Blob(parts).arrayBuffer()) });
      return worker;
    },
    ["worker", name, ...(name === "board" ? [] : ["networks"])].map(asset),
  );
  const inside = await started;
  return {
    /** The milliseconds and the answer; a preparation is seen to its end. */
    ask: <Q extends Question>(question: Q): Promise<[number, Answers[Q["ask"]]]> =>
      handle.evaluate(async (worker, question) => {
        const began = performance.now();
        for (;;) {
          worker.postMessage({ id: 1, question });
          const { data } = await new Promise<MessageEvent>((answered) => (worker.onmessage = answered));
          if (data.outcome?.is !== "answered") throw new Error(JSON.stringify(data));
          const answer = JSON.parse(data.outcome.json);
          if (answer.ready !== false) return [performance.now() - began, answer];
        }
      }, JSON.stringify(question)),
    /** It never shrinks, so this is its peak too. */
    memory: () => inside.evaluate<number>("self.memory.buffer.byteLength"),
    stop: () => handle.evaluate((worker) => worker.terminate()),
  };
}

async function openEmptyPage(page: Page): Promise<void> {
  await beforeWorkers(page, () => {
    const { instantiate } = WebAssembly;
    const keepMemory = async (module: WebAssembly.Module) => {
      const instance = await instantiate(module);
      Object.assign(self, { memory: instance.exports.memory });
      return instance;
    };
    Object.assign(WebAssembly, { instantiate: keepMemory });
  });
  await page.route("**/empty", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("empty");
}

test("size of the site", () => {
  const kinds = { "The whole site": siteFiles(), "What a device stores": siteFiles(/plain-patch|licences/) };
  for (const [name, files] of Object.entries(kinds)) {
    console.log(`${name}: ${mb(gzipped(files))} gzipped, ${mb(Buffer.concat(files).length)} as it is`);
  }
  console.log(`zerna.html: ${mb(statSync(singleFile).size)}`);
});

test("from a file or a link to the first move", async ({ browser, home }) => {
  // Lighthouse's slow phone. The host does not compress.
  const slowNetwork = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
  for (const [name, address] of Object.entries({ file: pathToFileURL(singleFile).href, link: home })) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage({ reducedMotion: "no-preference" });
      const tools = await page.context().newCDPSession(page);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      if (name === "link") await tools.send("Network.emulateNetworkConditions", slowNetwork);
      const began = performance.now();
      await page.goto(address, { waitUntil: "commit" });
      await radio(page, "Friend").check();
      await button(page, "Play").click();
      await settled(page);
      await offered(page).first().click();
      times.push(performance.now() - began);
      await page.close();
    }
    console.log(`From a ${name} to the first move: ${ms(share(times, 0.5))}`);
  }
});

for (const locale of ["en", "uk", "ru"]) {
  test.describe(() => {
    test.use({ locale });

    test(`size of the first board, in ${locale}`, async ({ page }) => {
      const files = await firstBoardFiles(page);
      console.log(`Up to the computer's reply, in ${locale}: ${files.length} files, ${kb(gzipped(files))} gzipped`);
    });
  });
}

test("speed beside one native thread", async ({ page }) => {
  const line = (game: string) => ({ game, moves: [] });
  const work: Record<string, Question> = {
    "kalah, the table": { ask: "prepare", game: "kalah" },
    "kalah, the value of every first move": { ask: "analyse", line: line("kalah"), timeMs: 60_000 },
    "capture=empty, the table": { ask: "prepare", game: "kalah:capture=empty" },
    "capture=empty, Perfect's first move": {
      ask: "best",
      line: line("kalah:capture=empty"),
      level: "perfect",
      seed: 0,
    },
  };
  const questions = Object.values(work);
  const [native, browser]: [number[][], number[][]] = [[], []];
  await openEmptyPage(page);
  for (let round = 0; round < ROUNDS; round++) {
    const words = [String(SOLVER_MEMORY), ...questions.map((question) => JSON.stringify(question))];
    const printed = execFileSync(process.env.ZERNA_NATIVE ?? "", words, { encoding: "utf8" });
    const expected: [number, unknown][] = printed
      .trim()
      .split("\n")
      .map((row) => JSON.parse(row));
    const [solver, found] = [await startWorker(page, process.env.ZERNA_MODULE ?? "solver"), [] as typeof expected];
    for (const question of questions) found.push(await solver.ask(question));
    await solver.stop();
    expect(withoutEnglish(found.map(([, answer]) => answer))).toEqual(
      withoutEnglish(expected.map(([, answer]) => answer)),
    );
    for (const [rounds, rows] of [
      [native, expected],
      [browser, found],
    ] as const) {
      const times = rows.map(([time]) => time);
      rounds.push([...times, sum(times)]);
    }
  }
  for (const [index, name] of [...Object.keys(work), "all"].entries()) {
    const [there = 0, here = 0] = [native, browser].map((rounds) =>
      share(
        rounds.map((times) => times[index] ?? 0),
        0.5,
      ),
    );
    console.log(`${name}: ${ms(here)} against ${ms(there)}, ${(here / there).toFixed(2)} times`);
  }
});

for (const opponent of [1, 6]) {
  test(`replies of Perfect in Kalah to level ${opponent}`, async ({ page }) => {
    await openEmptyPage(page);
    const [board, solver] = [await startWorker(page, "board"), await startWorker(page, "solver")];
    const [preparation] = await solver.ask({ ask: "prepare", game: "kalah" });
    const [times, proved] = [[] as number[], [] as boolean[]];
    for (let seed = 0; seed < GAMES; seed++) {
      const line = { game: "kalah", moves: [] as string[] };
      for (;;) {
        const [, { turn }] = await board.ask({ ask: "view", line });
        if (!turn) break;
        const isPerfect = turn === (seed % 2 ? "north" : "south");
        const level: Level = isPerfect ? "perfect" : opponent;
        const [time, { move, exact }] = await (isPerfect ? solver : board).ask({ ask: "best", line, level, seed });
        line.moves.push(move);
        if (!isPerfect) continue;
        times.push(time);
        proved.push(exact);
      }
    }
    const memory = async () => `${mb(await solver.memory())} and ${mb(await board.memory())} for the board`;
    console.log(`Prepared in ${ms(preparation)}. ${times.length} replies, ${proved.filter(Boolean).length} proved`);
    console.log(
      `Median ${ms(share(times, 0.5))}, 95% within ${ms(share(times, 0.95))}, longest ${ms(share(times, 1))}`,
    );
    console.log(`Memory: ${await memory()}`);
  });
}

test("memory after many sets of rules in one visit", async ({ page }) => {
  await openEmptyPage(page);
  const solver = await startWorker(page, "solver");
  for (const game of ["kalah", "classic", "oware", "kalah:seeds=6,capture=empty", "kalah:pits=5", "kalah"]) {
    await solver.ask({ ask: "prepare", game });
    await solver.ask({ ask: "best", line: { game, moves: ["1"] }, level: "perfect", seed: 0 });
    await solver.ask({ ask: "advise", line: { game, moves: ["1"] } });
    const [, { warnings }] = await solver.ask({ ask: "status" });
    console.log(`${game}: ${mb(await solver.memory())}`, ...warnings.map(({ text }) => text));
  }
});

test.describe(() => {
  test.use({
    speed: "normal",
    contextOptions: { reducedMotion: "no-preference" },
    viewport: { width: 360, height: 640 },
  });

  // With four seeds most replies come at once; with six, the first ones take all their time.
  for (const seeds of ["4", "6"]) {
    test(`tasks on the main thread while Perfect thinks, ${seeds} seeds, four times slower`, async ({
      page,
      context,
    }) => {
      await page.addInitScript(() => {
        const seen = { thinking: [] as [number, number][], tasks: [] as [number, number][] };
        Object.assign(window, { seen });
        const note = ({ startTime, duration }: PerformanceEntry) => seen.tasks.push([startTime, startTime + duration]);
        new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
        new MutationObserver(() => {
          const last = seen.thinking.at(-1);
          const [is, was] = [!!document.querySelector("main[data-phase=thinking]"), last?.[1] === Infinity];
          if (is && !was) seen.thinking.push([performance.now(), Infinity]);
          if (last && was && !is) last[1] = performance.now();
        }).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
      });
      await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await startWith(page, ["Kalah", "Perfect"], () => radio(page, seeds).check());
      await playOut(page, (pit) => pit.click());
      const { thinking, tasks } = await page.evaluate<Record<"thinking" | "tasks", [number, number][]>>("seen");
      const lengths = (spans: [number, number][]) => spans.map(([from, to]) => Math.round(to - from));
      const during = tasks.filter(([from, to]) => thinking.some(([began, ended]) => from < ended && to > began));
      console.log(`${thinking.length} thoughts, ${ms(sum(lengths(thinking)))} in all`);
      console.log(
        "Tasks over 50 ms that overlap one:",
        lengths(during),
        "Any others:",
        lengths(tasks.filter((task) => !during.includes(task))),
      );
    });
  }
});
