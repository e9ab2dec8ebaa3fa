import type { Standing, TournamentView } from "../types";

export const divisions = ["all", "group", "class"] as const;
export type Division = (typeof divisions)[number];

/** The standings of everyone, or of one class or age group, with the places within it. */
export interface Table {
  title: string;
  rows: Standing[];
}

/** A division is on offer only if some player has it. */
export const divisionsOf = ({ players }: TournamentView) =>
  divisions.filter((division) => division === "all" || players.some((player) => player[division]));

export function tablesOf({ players, standings }: TournamentView, division: Division): Table[] {
  if (division === "all") return [{ title: "", rows: standings }];
  const titles = new Map(players.map((player) => [player.id, player[division]]));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const placed = standings.map((row) => ({
    ...row,
    place: division === "class" ? row.placeInClass : row.placeInGroup,
  }));
  return [...new Set(titles.values())]
    .filter(Boolean)
    .sort(compare)
    .map((title) => ({ title, rows: placed.filter(({ player }) => titles.get(player) === title) }));
}
