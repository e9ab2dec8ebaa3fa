import { catalogue } from "../../base/api/catalogue";
import { ask } from "../../base/api/client";
import type { Puzzle, Theme } from "../../base/api/types";
import type { PictureName } from "../exercise/pictures";
import { setup } from "../setup/setup.svelte";
import { type Filter, grades, matching } from "./choosing";

/** The themes, from the plainest, each with its picture. */
export const themePictures: Record<Theme, PictureName> = {
  extraMove: "again",
  capture: "capture",
  chain: "chain",
  threat: "eye",
  trap: "trap",
  ending: "finish",
  quiet: "quiet",
  kroo: "round",
  starving: "keep",
  grandSlam: "handsOff",
  tuzdyk: "flag",
  parity: "even",
  atsyrau: "count",
};

export const themes = Object.keys(themePictures) as Theme[];

/** The themes that a filter can be given: those of its game, and the one that it has. */
export const themesFor = (puzzles: Puzzle[], { game, theme }: Filter) =>
  themes.filter((each) => each === theme || matching(puzzles, { game, theme: each, grade: null }).length);

let loaded: Puzzle[] | undefined;

export async function loadPuzzles(): Promise<Puzzle[]> {
  loaded ??= await ask({ ask: "allPuzzles" });
  return loaded;
}

export const gamesOf = (puzzles: Puzzle[]) => [...new Set(puzzles.map(({ game }) => game))].sort(byCatalogue);

const place = (game: string) => catalogue.games.findIndex(({ name }) => name === game);
const byCatalogue = (a: string, b: string) => place(a) - place(b);

/** The filter in an address. Without a game, it is the one that is being played, if that has puzzles. */
export function filterIn(query: URLSearchParams, puzzles: Puzzle[]): Filter {
  const games = gamesOf(puzzles);
  return {
    game: [query.get("game"), setup.game].find((game) => games.includes(game ?? "")) ?? games[0] ?? "",
    theme: themes.find((theme) => theme === query.get("theme")) ?? null,
    grade: grades.find((grade) => grade === Number(query.get("grade"))) ?? null,
  };
}

export const queryOf = (choices: object) =>
  new URLSearchParams(Object.entries(choices).filter(([, value]) => value !== null));
