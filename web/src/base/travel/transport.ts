import boardModule from "../../../wasm/board.wasm?url";
import networks from "../../../wasm/networks.bin?url";
import plainPatch from "../../../wasm/plain-patch.bin?url";
import solverModule from "../../../wasm/solver.wasm?url";
import { message, Refusal, type Transport } from "../api/client";
import type { Preparation, Question } from "../api/types";
import { download } from "../download";
import { warn } from "../notices.svelte";
import type { Outcome } from "./engine";
import { patched } from "./patch";
import { Crash, Runner } from "./runner";
import { hasSimd } from "./simd";

/** The catalogue's games, with levels 1 to 8. It comes with the first screen, and never waits for a table to be built. */
const board = new Runner(() => download(boardModule));
/** Perfect, the coach and the described games, fetched when they are first wanted. */
let solver: Runner | undefined;

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

/** The solver that this browser can run, with the networks as a custom section at its end. */
async function solverFile(): Promise<Blob> {
  const [module, patch, section] = await Promise.all([
    download(solverModule),
    hasSimd() ? undefined : download(plainPatch),
    download(networks),
  ]);
  return new Blob([patch ? patched(await bytesOf(module), await bytesOf(patch)) : module, section]);
}

async function askSolver(question: Question, signal?: AbortSignal): Promise<Outcome> {
  solver ??= new Runner(solverFile);
  try {
    return await solver.ask(question, signal);
  } catch (error) {
    if (!(error instanceof Crash) || (question.ask !== "best" && question.ask !== "prepare")) throw error;
    warn(message("engine-short-of-memory"));
    // With no room for the solver at all, level 8 stands in for Perfect. It too says what it has proved.
    if (question.ask === "prepare")
      return { is: "answered", json: JSON.stringify({ ready: true, progress: 1 } satisfies Preparation) };
    const standIn = await board.ask({ ...question, level: 8 }, signal);
    if (standIn.is === "needsSolver") throw error;
    return standIn;
  }
}

export const workers: Transport = async (question, signal) => {
  // Any warnings are the solver's.
  const first = question.ask === "status" && solver?.isRunning ? solver : board;
  const quick = await first.ask(question, signal);
  const { is, json } = quick.is === "needsSolver" ? await askSolver(question, signal) : quick;
  if (is === "refused") throw new Refusal(JSON.parse(json));
  return JSON.parse(json);
};
