import { ask, message } from "../../base/api/client";
import type { Message, Puzzle, Refutation } from "../../base/api/types";
import { holeOf, labelsOf, suggestion, withLabels } from "../../shared/coach/reasons";
import { Exercise } from "../../shared/exercise/exercise.svelte";
import { themePictures } from "../../shared/puzzles/collection";
import { isProved, taskOf } from "../../shared/puzzles/task";
import { play } from "../../shared/sound/sound";
import type { Turn } from "./queues";

/** Up to this grade, a puzzle says at once what to look for. */
const LAST_GRADE_TOLD = 2;
/** After so many wrong tries at one step, the hand points. */
const TRIES = 2;
/** A wait, in milliseconds. */
const NOTICEABLE = 800;

/** Puzzles being solved. */
export class Solving extends Exercise {
  turn = $state.raw<Turn | null>(null);
  /** Gives the next hint; null while there is none to give. */
  hint = $state.raw<(() => void) | null>(null);
  /** Once it is solved, the obvious pit that its reason names, and what shows where that leads. */
  contrast = $state.raw<{ pit: string; show: () => void } | null>(null);
  #showing = new AbortController();

  /** The turn's `record` is told once whether the puzzle was solved unaided, as soon as that is known. */
  async solve(turn: Turn, signal: AbortSignal): Promise<void> {
    const { game, start, solver, solution, alternatives } = turn.puzzle;
    [this.turn, this.side] = [turn, solver];
    await this.show({ game, start, moves: [] }, signal);
    let isUnaided = true;
    const slip = () => {
      if (isUnaided) turn.record(false);
      isUnaided = false;
    };
    const [first = "", ...rest] = solution.line;
    const found = await this.#find(turn, [first, ...alternatives], slip, signal);
    for (const move of found === first ? rest : []) {
      if (this.view.turn === solver && !turn.isEased) await this.#find(turn, [move], slip, signal);
      else await this.moves([move], signal);
    }
    if (isUnaided) turn.record(true);
    this.#explain(turn.puzzle, found, isUnaided);
  }

  /** Says so if the engine takes long. */
  think<T>(thinking: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.say("clock", "puzzle-thinking"), NOTICEABLE);
    return thinking.finally(() => clearTimeout(timer));
  }

  async awaitNext(signal: AbortSignal): Promise<void> {
    try {
      await this.awaitButton("arrow", "exercise-next", signal);
    } finally {
      this.#showing.abort();
      this.contrast = null;
    }
  }

  #label(move: string): string {
    return labelsOf(this.view.layout, this.side)(move);
  }

  #explain({ game, start, solution, sequel }: Puzzle, found: string, isUnaided: boolean): void {
    const [first = "", obvious] = [solution.line[0], solution.contrast[0]];
    const tell = (...words: Message[]) =>
      isUnaided ? this.say("star", "puzzle-solved", ...words) : this.say("hand", "puzzle-helped", ...words);
    play(isUnaided ? "end" : "claim");
    if (found !== first) {
      tell(message("puzzle-also", { pit: this.#label(found), other: this.#label(first) }));
      return;
    }
    const reason = withLabels(solution.text, (move) => this.#label(move));
    tell(message("puzzle-why", { pit: this.#label(first), reason }));
    this.#demonstrate((signal) => this.moves(sequel, signal));
    if (!obvious) return;
    const pit = this.#label(obvious);
    const show = () =>
      this.#demonstrate(async (signal) => {
        await this.show({ game, start, moves: [] }, signal);
        this.say("eye", message("reason-contrast", { pit }));
        await this.moves(solution.contrast, signal);
      });
    this.contrast = { pit, show };
  }

  /** Nobody has to watch to the end, and a failure only cuts the show short. */
  #demonstrate(script: (signal: AbortSignal) => Promise<void>): void {
    this.#showing.abort();
    this.#showing = new AbortController();
    script(this.#showing.signal).catch(() => {});
  }

  /** Waits until one of the `right` moves is made, and returns it. */
  async #find({ puzzle, isEased }: Turn, right: string[], slip: () => void, signal: AbortSignal): Promise<string> {
    const isFirst = this.line.moves.length === 0;
    const pitOf = (move: string) => holeOf(this.view.layout, this.side, move);
    const [best = ""] = right;
    const tell = (withIdea: boolean) => {
      const task = isFirst ? judged(taskOf(puzzle), puzzle) : "puzzle-go-on";
      const help = [...(withIdea ? [puzzle.solution.idea] : []), ...(isEased ? ["puzzle-two-pits"] : [])];
      this.say(withIdea ? themePictures[puzzle.theme] : "puzzle", task, ...help);
      this.hint = isFirst && !withIdea ? () => tell(true) : point;
    };
    const point = () => {
      slip();
      this.cues = [{ kind: "point", hole: pitOf(best) }];
      this.say("puzzle", suggestion(this.view.layout, { move: best, hole: pitOf(best) }));
    };
    const tempting = [...puzzle.solution.contrast.slice(0, 1), ...this.view.legal.map(({ move }) => move)];
    const wrong = tempting.map(pitOf).find((hole) => !right.map(pitOf).includes(hole)) ?? pitOf(best);
    tell(isFirst && (!!isEased || puzzle.grade <= LAST_GRADE_TOLD));
    for (let tries = 0; ; tries++) {
      if (isEased) this.cues = [...new Set([pitOf(best), wrong])].map((hole) => ({ kind: "target", hole }));
      if (tries >= TRIES) point();
      const touched = await this.awaitMove(signal, [
        ...this.view.legal,
        ...(this.view.action ? [this.view.action] : []),
      ]);
      this.cues = [];
      const found = right.find((move) => pitOf(move) === touched.hole);
      if (found) return this.move(found, signal).then(() => found);
      slip();
      await this.showMistake(() => this.#refute(puzzle, touched.move, signal), signal);
    }
  }

  /** The move is sown while the engine looks for the answer to it. */
  async #refute(puzzle: Puzzle, begun: string, signal: AbortSignal): Promise<Message> {
    const move = await this.#completed(begun, signal);
    const asking = ask({ ask: "refute", line: this.line, move }, signal);
    const [refutation] = await Promise.all([asking, this.move(move, signal).then(() => this.think(asking))]);
    await this.moves([...refutation.turn.slice(1), ...(refutation.reply?.line ?? [])], signal);
    return judged(message(verdictOn(refutation, puzzle, !this.view.turn)), puzzle);
  }

  /** A puzzle asks only for the pit, so a choice of direction goes the first way. */
  async #completed(move: string, signal: AbortSignal): Promise<string> {
    const way = (await ask({ ask: "play", line: this.line, move }, signal)).choice?.options[0];
    return way ? this.#completed(way.move, signal) : move;
  }
}

/** Words that rest on the puzzle's answer, marked if that is an estimate. */
const judged = (words: Message, puzzle: Puzzle) =>
  isProved(puzzle) ? words : message("play-hint-estimate", { words });

/** That a wrong move misses the goal comes with the puzzle; what it comes to instead may be only an estimate. */
function verdictOn({ value }: Refutation, { goal, task }: Puzzle, isOver: boolean): string {
  if (task) return "puzzle-miss-task";
  if (goal !== "win" || !value.exact) return `puzzle-miss-${goal}`;
  return `puzzle-${value.standing < 0 ? "lost" : "drawn"}${isOver ? "" : "-soon"}`;
}
