import { untrack } from "svelte";
import { ask, reasonOf, unreachable } from "../../base/api/client";
import { askPatiently, giveWay } from "../../base/api/patiently";
import type { Analysis, BestLines, Line, Message } from "../../base/api/types";
import { freshId } from "../../base/storage/game";
import { oneOf } from "../../base/storage/shape";
import { read, write } from "../../base/storage/store";
import { Preparation } from "../../shared/game/preparation.svelte";
import { type Judged, judged } from "./judged";

export const LINE_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** In milliseconds: a first look, a longer one at every pit, and each spell of the search after that. */
const [GLANCE, APPRAISAL, SPELL] = [200, 3000, 700];
/** Milliseconds until an engine that did not answer is asked again. */
const RETRY = 3000;

/** What the engine makes of the position on the board. It thinks only while a question of this page is open. */
export class Evaluation {
  lines = $state.raw<BestLines | null>(null);
  /** The user's wish, which holds from position to position. Each still gets a first look. */
  isStopped = $state(false);
  /** `first` lasts until every pit has had its longer look. */
  stage = $state<"first" | "deeper" | null>(null);
  /** Whether a shared server has asked it to wait. */
  isWaiting = $state(false);
  failure = $state.raw<Message | null>(null);
  preparation = $state.raw<Preparation>();
  #count = $state(read("analysis-lines", oneOf(...LINE_COUNTS)) ?? 3);
  #analysis = $state.raw<Analysis | null>(null);
  /** How many were asked for when `lines` were found. */
  #countFound = 0;
  #isAppraised = false;
  #isPrepared = false;
  #session = freshId();
  #hasSession = false;
  #retries = $state(0);

  readonly found: Judged | null = $derived(this.#analysis && judged(this.#analysis, this.lines?.lines ?? []));

  get count(): number {
    return this.#count;
  }

  set count(count: number) {
    this.#count = count;
    write("analysis-lines", count);
  }

  /** For an effect, which then runs again when the user's wishes change. Returns what stops it. */
  think(line: Line): () => void {
    const [task, count, isStopped, retries] = [new AbortController(), this.#count, this.isStopped, this.#retries];
    let retry: ReturnType<typeof setTimeout> | undefined;
    this.stage = "first";
    const end = (failure: () => Message | null) => {
      if (task.signal.aborted) return;
      [this.stage, this.failure] = [null, failure()];
      if (this.failure?.id === unreachable().reason.id) retry = setTimeout(() => (this.#retries = retries + 1), RETRY);
      // If one half of the thinking has failed, the other must not go on unseen.
      task.abort();
    };
    untrack(() => this.#think(line, count, isStopped, task.signal)).then(
      () => end(() => null),
      (error) => end(() => reasonOf(error)),
    );
    return () => {
      clearTimeout(retry);
      task.abort();
      [this.stage, this.isWaiting, this.preparation] = [null, false, undefined];
    };
  }

  /** The board has left the position. */
  forget(): void {
    [this.#analysis, this.lines, this.failure, this.#countFound, this.#isAppraised] = [null, null, null, 0, false];
  }

  /** Frees the search that waits in the engine. If that fails, it gives way to the next. */
  close(): void {
    if (this.#hasSession) ask({ ask: "endSession", session: this.#session }).catch(() => {});
    this.#hasSession = false;
  }

  async #think(line: Line, count: number, isStopped: boolean, signal: AbortSignal): Promise<void> {
    const appraise = async (timeMs?: number) => {
      const analysis = await ask({ ask: "analyse", line, timeMs }, signal);
      if (!signal.aborted) [this.#analysis, this.failure] = [analysis, null];
    };
    if (!this.#analysis) await appraise(GLANCE);
    if (this.#countFound !== count) await this.#search(line, count, GLANCE, signal);
    if (isStopped) return;
    const lookLonger = async () => {
      if (!this.#analysis?.finished && !this.#isAppraised) {
        this.preparation = this.#isPrepared ? undefined : new Preparation(line.game, signal);
        await this.preparation?.finish();
        this.#isPrepared = true;
        await appraise(APPRAISAL);
      }
      signal.throwIfAborted();
      [this.#isAppraised, this.stage] = [true, "deeper"];
    };
    const searchOn = async () => {
      while (!this.lines?.finished) {
        if (this.isWaiting) await giveWay(signal);
        await this.#search(line, count, SPELL, signal);
      }
    };
    await Promise.all([lookLonger(), searchOn()]);
    // What was proved for the lines may now serve the other pits.
    if (!this.#analysis?.finished) await appraise();
  }

  async #search(line: Line, count: number, timeMs: number, signal: AbortSignal): Promise<void> {
    const question = { ask: "bestLines", line, count, session: this.#session, timeMs } as const;
    this.#hasSession = true;
    const found = await askPatiently(question, signal, (isWaiting) => (this.isWaiting = isWaiting));
    signal.throwIfAborted();
    [this.isWaiting, this.failure] = [!found.kept && !found.finished, null];
    // A search that had to give way to another has begun anew, and what it had found stands until it catches up.
    const isBehind = this.#countFound === count && (found.depth ?? Infinity) < (this.lines?.depth ?? 0);
    if (found.finished || !isBehind) [this.lines, this.#countFound] = [found, count];
  }
}
