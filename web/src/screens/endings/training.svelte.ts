import { ask, message } from "../../base/api/client";
import type { Line, Message } from "../../base/api/types";
import { suggestion } from "../../shared/coach/reasons";
import { Exercise } from "../../shared/exercise/exercise.svelte";
import { play } from "../../shared/sound/sound";

interface Ending {
  game: string;
  seeds: number;
  seed: number;
  /** Those that were played before a reload. */
  moves: string[];
}

/** What a move comes to: the defence's answer if the game goes on, and why it will not do if it will not. */
interface Verdict {
  reply: string[];
  fault?: Message;
}

/** Won endings being played out against a perfect defence. The learner is South. */
export class Training extends Exercise {
  /** How many in a row were won with no hint and no move taken back. */
  streak = $state(0);
  #isUnaided = true;

  /** Returns once the ending is won and the learner asks for the next. `remember` is told the moves after each turn. */
  async playOut(ending: Ending, remember: (moves: string[]) => void, signal: AbortSignal): Promise<void> {
    const { game, seeds, seed, moves } = ending;
    this.say("clock", "endings-setting");
    const start = await ask({ ask: "wonEnding", game, seeds, seed }, signal);
    if (start) {
      const isResumed = moves.length > 0 && (await isStillWon({ ...start, moves }, signal));
      await this.show(isResumed ? { ...start, moves } : start, signal);
      // The address does not tell whether those moves had help.
      this.#isUnaided = !isResumed;
      this.say("finish", "endings-goal");
      while (!this.view.outcome) {
        remember(this.line.moves);
        await this.#turn(signal);
      }
      this.#praise();
    } else this.say("undo", "endings-not-found");
    await this.awaitButton("arrow", "exercise-next", signal);
  }

  /** Points at a winning move. A failure only leaves the learner where they were. */
  async hint(): Promise<void> {
    const { line } = this;
    const best = await ask({ ask: "endingMove", line }).catch(() => null);
    if (line !== this.line || this.wait?.for !== "touch") return;
    if (!best) return this.say("finish", "play-hint-unknown");
    this.#slip();
    this.cues = [{ kind: "point", hole: best.hole }];
    this.say("finish", suggestion(this.view.layout, best));
  }

  #slip(): void {
    [this.#isUnaided, this.streak] = [false, 0];
  }

  #praise(): void {
    const reason = this.view.outcome ? [this.view.outcome.reason] : [];
    if (this.#isUnaided) this.streak++;
    play(this.#isUnaided ? "end" : "claim");
    if (this.#isUnaided) this.say("star", "endings-won", ...reason);
    else this.say("hand", "endings-helped", ...reason);
  }

  async #turn(signal: AbortSignal): Promise<void> {
    const { move } = await this.awaitMove(signal);
    this.cues = [];
    const { reply, fault } = await judge({ ...this.line, moves: [...this.line.moves, move] }, signal);
    const playOut = () => this.move(move, signal).then(() => this.moves(reply, signal));
    if (fault) {
      this.#slip();
      await this.showMistake(() => playOut().then(() => fault), signal);
    } else {
      this.say("finish", "endings-kept");
      await playOut();
    }
  }
}

/** An address can hold any moves. */
async function isStillWon(line: Line, signal: AbortSignal): Promise<boolean> {
  const best = await ask({ ask: "endingMove", line }, signal).catch(() => null);
  return line.moves.length % 2 === 0 && best?.value === 1;
}

async function judge(line: Line, signal: AbortSignal): Promise<Verdict> {
  const { outcome } = await ask({ ask: "view", line }, signal);
  if (outcome?.result === "south") return { reply: [] };
  if (outcome) return { reply: [], fault: message(outcome.result === "north" ? "puzzle-lost" : "puzzle-drawn") };
  const best = await ask({ ask: "endingMove", line }, signal);
  if (!best) return { reply: [], fault: message("endings-unproved") };
  if (best.value < 0) return { reply: [best.move] };
  return { reply: [best.move], fault: message(best.value > 0 ? "puzzle-lost-soon" : "puzzle-drawn-soon") };
}
