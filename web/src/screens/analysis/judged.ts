import type { Analysis, BestLine, MoveValue } from "../../base/api/types";
import { amount } from "../../shared/coach/values";

export interface Judged {
  best: MoveValue;
  /** Every legal move. */
  moves: MoveValue[];
}

/** The short look at every move, corrected by the deep search for the best of them. A proof outranks both. */
export function judged(analysis: Analysis, lines: BestLine[]): Judged {
  const worst = lines.at(-1)?.value;
  const moves = analysis.moves.map((move) => {
    if (move.value.exact) return move;
    const searched = lines.find(({ moves }) => moves[0]?.move === move.move)?.value;
    // The search has found any other move no better than its last line.
    const isOverrated = worst?.seeds != null && amount(move.value) > worst.seeds;
    const capped = isOverrated ? { ...worst, exact: false, toLastSeed: false } : move.value;
    return { ...move, value: searched ?? capped };
  });
  const first = analysis.best.value.exact ? undefined : moves.find(({ move }) => move === lines[0]?.moves[0]?.move);
  return { best: first ?? analysis.best, moves };
}
