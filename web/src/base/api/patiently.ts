import { ask, Refusal } from "./client";
import type { Answers, Question } from "./types";

/** How a shared server says that it is another's turn. */
const LATER = ["server-busy", "server-address-busy", "server-thinking-used-up"];
const PAUSE = 3000;

/** Leaves the server to others for a while. */
export async function giveWay(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  signal.throwIfAborted();
}

/** For work of many questions: where a server says "later", it waits and asks again. `onwait` is told of that, and of its end. */
export async function askPatiently<Q extends Question>(
  question: Q,
  signal: AbortSignal,
  onwait: (isWaiting: boolean) => void,
): Promise<Answers[Q["ask"]]> {
  for (;;) {
    try {
      const answer = await ask(question, signal);
      onwait(false);
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal && LATER.includes(error.reason.id))) throw error;
    }
    onwait(true);
    await giveWay(signal);
  }
}
