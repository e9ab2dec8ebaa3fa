import { message, Refusal } from "../api/door";
import type { GameRecord } from "../api/types";

/** A link is `#/link/1?game=…&start=…&moves=3-6-1&South=…`: the whole game, so it needs no server to keep it. */
const VERSION = "1";
const TAGS = ["South", "North", "Date", "Result", "Termination"];

export function linkTo({ line, tags }: GameRecord): string {
  const query = new URLSearchParams({ game: line.game });
  if (line.start) query.set("start", line.start);
  for (const [name, value] of tags) if (TAGS.includes(name)) query.set(name, value);
  query.set("moves", line.moves.join("-"));
  return new URL(`#/link/${VERSION}?${query}`, location.href).href;
}

export function recordInLink(version: string, query: URLSearchParams): GameRecord {
  if (Number(version) > Number(VERSION)) throw new Refusal(message("trouble-link-newer"));
  const [game, moves] = [query.get("game"), query.get("moves")];
  if (version !== VERSION || !game || moves === null) throw new Refusal(message("trouble-link-damaged"));
  return {
    line: { game, start: query.get("start"), moves: moves.split("-").filter(Boolean) },
    tags: [...query].filter(([name]) => TAGS.includes(name)),
    comments: [],
  };
}
