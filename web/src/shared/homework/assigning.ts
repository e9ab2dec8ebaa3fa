// Putting homework, and results, into a child's progress.
import { ask, message, Refusal } from "../../base/api/client";
import type { Puzzle } from "../../base/api/types";
import { lessons as course } from "../lessons/course";
import { type Child, today, union, withBelt, withOversights } from "../progress/child";
import { oversightOf } from "../progress/recording";
import { afterPuzzle, gradeFor, idOf, lineOf, positionOf } from "../puzzles/choosing";
import { type Assignment, FINISHED, isDone, SLIPPED, withAssignments } from "./assignment";
import type { Handout } from "./handout";
import { type Homework, taskCount } from "./homework";

/**
 * The child's latest mistakes in games, then the puzzles that they missed, and then new ones of their grade,
 * if possible in a game that the homework has.
 */
export function ownTasks(child: Child, homework: Homework, collection: Puzzle[]): string[] {
  const assigned = assignmentOf(child, homework.id)?.own;
  if (!homework.mistakes || assigned?.length) return assigned ?? [];
  const fromGames = child.mistakes.flatMap(({ game, position, due }) =>
    due === null ? [] : idOf({ game, start: position }),
  );
  const known = new Set(collection.map(idOf));
  const missed = child.missed.filter((id) => known.has(id));
  const solved = new Set(child.solved);
  const distance = (puzzle: Puzzle) => Math.abs(puzzle.grade - gradeFor(child)) + (solved.has(idOf(puzzle)) ? 5 : 0);
  const games = homework.puzzles.map((id) => positionOf(id).game);
  const isSet = ({ game }: Puzzle) => Number(games.includes(game));
  const suited = [...collection].sort((a, b) => distance(a) - distance(b) || isSet(b) - isSet(a)).map(idOf);
  return union([...missed, ...fromGames].reverse(), suited)
    .filter((id) => !homework.puzzles.includes(id))
    .slice(0, homework.mistakes);
}

export const assignmentOf = (child: Child, id: string | null) =>
  child.homework.find(({ homework }) => homework.id === id);

/** A homework that is on the list already stays as it is. */
export function withHomework(child: Child, homework: Homework, collection: Puzzle[], given: string[] = []): Child {
  if (assignmentOf(child, homework.id)) return child;
  const own = given.length ? given : ownTasks(child, homework, collection);
  const marks = Array.from({ length: taskCount(homework) }, () => 0);
  const assignment: Assignment = {
    homework,
    own,
    marks,
    day: today(),
    handedIn: false,
    reported: false,
    fromClub: false,
  };
  return { ...child, homework: withAssignments(child.homework, [assignment]) };
}

/** What was done elsewhere counts here too: the lessons, the puzzles, and the homework itself. Paper gives no marks. */
export function withResult(child: Child, homework: Homework, unaided: boolean[] | null, collection: Puzzle[]): Child {
  const here = assignmentOf(child, homework.id);
  if (here?.handedIn) return child;
  if (here && isDone(here))
    return { ...child, homework: withAssignments(child.homework, [{ ...here, handedIn: true }]) };
  let changed = { ...child, lessons: union(child.lessons, unaided ? homework.lessons : []) };
  for (const [place, id] of homework.puzzles.entries()) {
    const puzzle = collection.find((each) => idOf(each) === id);
    if (!puzzle || !unaided) continue;
    const isSolved = !!unaided[homework.lessons.length + place];
    const oversights = withOversights(changed.oversights, isSolved ? [] : [oversightOf(puzzle, "puzzle")]);
    changed = { ...changed, ...afterPuzzle(changed, puzzle, isSolved), oversights };
  }
  const marks = Array.from({ length: taskCount(homework) }, (_, at) => (unaided?.[at] ? FINISHED : FINISHED | SLIPPED));
  const assignment: Assignment = {
    homework,
    own: [],
    marks,
    day: today(),
    handedIn: true,
    reported: true,
    fromClub: false,
  };
  return withBelt({ ...changed, homework: withAssignments(child.homework, [assignment]) });
}

/** Refuses a handout that could never be finished here. */
export async function checkHandout({ homework, own }: Handout): Promise<void> {
  const unknown = () => new Refusal(message("homework-unknown-task"));
  if (!homework.lessons.every((id) => course.some((lesson) => lesson.id === id))) throw unknown();
  for (const id of [...homework.puzzles, ...own]) {
    const view = await ask({ ask: "view", line: lineOf(id) }).catch((error) => {
      if (!(error instanceof Refusal) || !error.reason.id.startsWith("error-")) throw error;
    });
    if (!view?.turn) throw unknown();
  }
}
