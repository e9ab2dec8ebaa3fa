import { isSameMistake, type Mistake, today, withMistakes } from "./child";
import { changeLearner, learner } from "./children.svelte";

/** A mistake that was put right is asked once more, after this many days. */
const DAYS_TO_FORGET = 3;

/** Keeps positions in which the learner went wrong, to come back as puzzles. Known ones are left as they are. */
export function rememberMistakes(found: Pick<Mistake, "game" | "position">[]): void {
  const fresh = found.map(({ game, position }) => ({ game, position, due: today(), solved: false }));
  if (fresh.length) changeLearner(({ mistakes }) => ({ mistakes: withMistakes(mistakes, fresh) }));
}

export const dueMistakes = () => learner().mistakes.filter(({ due }) => due !== null && due <= today());

/** One that goes wrong again comes back tomorrow; one that is solved twice running is learned. */
export function recordMistake(asked: Mistake, solved: boolean): void {
  const due = solved ? (asked.solved ? null : today() + DAYS_TO_FORGET) : today() + 1;
  changeLearner(({ mistakes }) => ({
    mistakes: mistakes.map((each) => (isSameMistake(each, asked) ? { ...each, due, solved } : each)),
  }));
}
