import type { Page } from "@playwright/test";
import type { Question } from "../../src/base/api/types";
import type { Order, Report } from "../../src/base/travel/scheduler";
import { expect, slowSuite, test } from "../support/fixtures";
import { button, offered, openGame, pit, radio, settled, startWith } from "../support/game";
import { beforeWorkers } from "../support/travel";

test.use({ serviceWorkers: "block" });

/** Moves until Perfect has moved too, and gives what is said of its move. */
async function perfectReplies(page: Page): Promise<string | null> {
  const mark = page.getByText(/move proved|not proved/);
  while ((await settled(page)) === "waiting" && !(await mark.count())) await offered(page).first().click();
  return mark.textContent();
}

test("a worker answers a quick question while it thinks, and drops what is cancelled", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      Object.assign(window, { latest: this });
      postMessage.call(this, order);
    };
  });
  await openGame(page, "oware");
  const answered = await page.evaluate(async () => {
    const { latest: worker } = window as unknown as { latest: Worker };
    const [line, answered] = [{ game: "oware", moves: [] }, [] as number[]];
    const send = (id: number, question?: Question) =>
      worker.postMessage({ id, question: JSON.stringify(question) } satisfies Order);
    const until = async (id: number) => {
      while (!answered.includes(id))
        await new Promise((next) => worker.addEventListener("message", next, { once: true }));
    };
    worker.addEventListener("message", ({ data }: MessageEvent<Report>) => "id" in data && answered.push(data.id));
    send(-1, { ask: "best", line, level: 8, seed: 0, timeMs: 60_000 });
    send(-2, { ask: "best", line, level: 8, seed: 0, timeMs: 500 });
    send(-2);
    send(-3, { ask: "view", line });
    await until(-3);
    // By the end of this, the cancelled question's time would have been up.
    send(-4, { ask: "best", line, level: 8, seed: 0, timeMs: 1000 });
    await until(-4);
    return answered;
  });
  expect(answered).toEqual([-3, -4]);
});

test("a worker that crashes is started again, and the move is not lost", async ({ page }) => {
  await openGame(page, "kalah");
  const [worker] = page.workers();
  const closed = worker?.waitForEvent("close");
  await worker?.evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await pit(page, "Sun’s pit 3").click();
  await closed;
  await expect(pit(page, "Sun’s pit 3")).toHaveAccessibleName(/: (0 seeds|empty)/i);
  expect(await settled(page)).toBe("waiting");
});

test("a browser without SIMD gets the plain solver, and the same proofs", slowSuite, async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  const fetched: string[] = [];
  page.on("request", (request) =>
    fetched.push(...(/(board|solver|plain-patch)-.{8}\.(?:wasm|bin)/.exec(request.url())?.slice(1) ?? [])),
  );
  await startWith(page, ["Classic", "Perfect"]);
  expect(await perfectReplies(page)).toBe("Perfect: move proved");
  expect(fetched.sort()).toEqual(["board", "plain-patch", "solver"]);
});

test("with no room for the solver at all, level 8 stands in for Perfect", async ({ page }) => {
  await page.goto("");
  await expect(button(page, "Play")).toBeVisible();
  // The board's worker is running by now, so this reaches only the solver's.
  await beforeWorkers(page, () => {
    Object.assign(WebAssembly, { instantiate: () => Promise.reject(new RangeError("Out of memory")) });
  });
  await radio(page, "Perfect").check();
  await button(page, "Play").click();
  expect(await perfectReplies(page)).toBe("An estimate, not proved");
  await expect(page.getByRole("alert")).toContainText("short of memory");
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("Close other tabs and apps");
});
