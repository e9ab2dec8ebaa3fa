import { message, Refusal } from "../api/client";
import type { Question } from "../api/types";
import type { Outcome } from "./engine";
import { startThread, type Thread } from "./thread";

/** A question brought down its thread twice, or the thread could not start. Short of a bug, memory was refused. */
export class Crash extends Refusal {
  constructor(detail: string) {
    super({ ...message("travel-crashed"), text: detail });
  }
}

interface Waiting {
  question: string;
  hasCrashed: boolean;
  resolve: (outcome: Outcome) => void;
  reject: (error: unknown) => void;
}

/** Keeps a thread with one module: starts it for the first question, and again after a crash. */
export class Runner {
  #module: Promise<WebAssembly.Module> | undefined;
  #thread: Thread | undefined;
  #waiting = new Map<number, Waiting>();
  #lastId = 0;

  constructor(private readonly fetchModule: () => Promise<Blob>) {}

  get isRunning(): boolean {
    return !!this.#thread;
  }

  async ask(question: Question, signal?: AbortSignal): Promise<Outcome> {
    this.#module ??= this.#compile();
    const module = await this.#module;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(signal.reason);
      const id = ++this.#lastId;
      const cancel = () => {
        if (this.#waiting.delete(id)) this.#thread?.postMessage({ id });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", cancel);
      const done =
        <T>(settle: (value: T) => void) =>
        (value: T) => {
          signal?.removeEventListener("abort", cancel);
          this.#waiting.delete(id);
          settle(value);
        };
      const waiting = { question: JSON.stringify(question), hasCrashed: false };
      this.#waiting.set(id, { ...waiting, resolve: done(resolve), reject: done(reject) });
      this.#send(module, id, waiting.question);
    });
  }

  async #compile(): Promise<WebAssembly.Module> {
    try {
      // Not `compileStreaming`, which fails on a host that does not know the type of a .wasm file.
      return await WebAssembly.compile(await (await this.fetchModule()).arrayBuffer());
    } catch (error) {
      this.#module = undefined;
      throw error instanceof RangeError ? new Crash(String(error)) : error;
    }
  }

  #send(module: WebAssembly.Module, id: number, question: string): void {
    this.#thread ??= this.#start(module);
    this.#thread.postMessage({ id, question });
  }

  #start(module: WebAssembly.Module): Thread {
    const fail = (cause: Error) => this.#restart(thread, module, cause);
    const thread = startThread((report) => {
      if ("crash" in report) fail(new Crash(report.crash));
      else this.#waiting.get(report.id)?.resolve(report.outcome);
    }, fail);
    thread.postMessage({ module });
    return thread;
  }

  /** A question names its whole game, so a new thread can simply be asked again. */
  #restart(thread: Thread, module: WebAssembly.Module, cause: Error): void {
    if (thread !== this.#thread) return;
    thread.terminate();
    this.#thread = undefined;
    for (const [id, waiting] of this.#waiting) {
      if (waiting.hasCrashed) waiting.reject(cause);
      else this.#send(module, id, waiting.question);
      waiting.hasCrashed = true;
    }
  }
}
