import { ask } from "../../base/api/client";
import type { Line, Side } from "../../base/api/types";
import { type Contents, contentsOf } from "./contents";
import { transact } from "./database";
import { type Arrivals, arrivalsAt, type Result, results, type Segment } from "./segment";

/** What is left out or empty allows any game. */
export interface Filter {
  game?: string;
  /** The position at its end. */
  line?: Line;
  player?: string;
  opponent?: string;
  /** Where `player` sat. */
  side?: Side | "";
  /** `won` and `lost` are said of `player`. */
  result?: Result | "won" | "lost" | "";
}

/** How many games had each of `results`. */
export type Tally = [south: number, draw: number, north: number, none: number];

export interface Hit {
  id: number;
  game: string;
  south: string;
  north: string;
  date: string;
  result: Result;
  length: number;
}

export interface Found {
  tally: Tally;
  /** What was played in the filter's position, the most frequent first. */
  moves: { move: string; tally: Tally }[];
  /** The newest first. */
  games: Hit[];
}

export const sum = (tally: Tally) => tally.reduce((sum, each) => sum + each);

/** The share of the points that `side` took in the games that have a result; undefined if none has. */
export function scoreOf([south, draw, north]: Tally, side: Side): number | undefined {
  const games = south + draw + north;
  return games ? ((side === "south" ? south : north) + draw / 2) / games : undefined;
}

/** Kazakh, Kyrgyz and Ukrainian letters, and what a Russian keyboard has for each. */
const [RARE, PLAIN] = ["әғқңөұүһієґ", "агкноуухиег"];

/** Without case, accents and letters that a keyboard may lack, and with its words in one order. */
function fold(name: string): string {
  const bare = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const plain = bare.replace(/\p{Script=Cyrillic}/gu, (letter) => PLAIN[RARE.indexOf(letter)] ?? letter);
  const words = plain.split(/[\s,]+/).filter(Boolean);
  return words.sort().join(" ");
}

/** `make`, run once for each list of texts. */
function remembered<T>(make: (text: string) => T): (texts: string[]) => T[] {
  const made = new WeakMap<string[], T[]>();
  return (texts) => {
    if (!made.has(texts)) made.set(texts, texts.map(make));
    return made.get(texts) as T[];
  };
}

const foldedAll = remembered(fold);

/** 20241226 for `2024.12.26`, with 0 for each part that is not known. */
const daysOf = remembered((date) => {
  const [, year = 0, month = 0, day = 0] = /^(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?/.exec(date) ?? [];
  return Number(year) * 10_000 + Number(month) * 100 + Number(day);
});

/** Whether a folded name holds each word of `wanted`. */
function holdsWords(wanted: string): (name: string) => boolean {
  const words = wanted.split(" ");
  return (name) => words.every((word) => name.includes(word));
}

/** Which of a segment's names fit. A whole name means that player alone, and any other words are parts of one. */
function nameTest({ segments }: Contents, typed = ""): (segment: Segment) => boolean[] | undefined {
  const wanted = fold(typed);
  if (!wanted) return () => undefined;
  const isWhole = segments.some(({ names, south, north, live }) =>
    foldedAll(names).some(
      (name, place) =>
        name === wanted && live.some((isLive, game) => isLive && (south[game] === place || north[game] === place)),
    ),
  );
  const fits = isWhole ? (name: string) => name === wanted : holdsWords(wanted);
  return ({ names }) => foldedAll(names).map(fits);
}

function gameTests(contents: Contents, { game, player, opponent, side, result }: Filter) {
  const [playerIn, opponentIn] = [nameTest(contents, player), nameTest(contents, opponent)];
  const wantedOf = (own: Result, other: Result) =>
    result ? results.indexOf(result === "won" ? own : result === "lost" ? other : result) : undefined;
  const [asSouth, asNorth] = [wantedOf("south", "north"), wantedOf("north", "south")];
  return (segment: Contents["segments"][number]) => {
    const [players, opponents] = [playerIn(segment), opponentIn(segment)];
    const kind = game ? segment.games.indexOf(game) : undefined;
    const sat = (index: number, own: Uint16Array, other: Uint16Array, wanted: number | undefined) =>
      (wanted === undefined || segment.result[index] === wanted) &&
      (!players || players[own[index] as number]) &&
      (!opponents || opponents[other[index] as number]);
    return (index: number) =>
      segment.live[index] &&
      (kind === undefined || segment.game[index] === kind) &&
      ((side !== "north" && sat(index, segment.south, segment.north, asSouth)) ||
        (side !== "south" && sat(index, segment.north, segment.south, asNorth)));
  };
}

/** Leaves room in one number for a day beside a game's place in the whole archive. */
const PLACES = 2 ** 26;

function hitAt(segments: Segment[], place: number): Hit {
  let index = place;
  const segment = segments.find(({ ids }) => {
    const isHere = index < ids.length;
    if (!isHere) index -= ids.length;
    return isHere;
  }) as Segment;
  const text = (texts: string[], column: Uint16Array) => texts[column[index] as number] as string;
  return {
    id: segment.ids[index] as number,
    game: text(segment.games, segment.game),
    south: text(segment.names, segment.south),
    north: text(segment.names, segment.north),
    date: text(segment.dates, segment.date),
    result: results[segment.result[index] as number] as Result,
    length: segment.length[index] as number,
  };
}

const noGames = (): Tally => [0, 0, 0, 0];

/** With `arrivals`, it looks at those games alone. */
function collect(contents: Contents, filter: Filter, most: number, arrivals?: Map<string, Arrivals>): Found {
  const testOf = gameTests(contents, filter);
  const [tally, byMove] = [noGames(), new Map<string, Tally>()];
  const ranks = new Float64Array(most && contents.segments.reduce((sum, { ids }) => sum + ids.length, 0));
  let [count, before] = [0, 0];
  for (const segment of contents.segments) {
    const [passes, days, here] = [testOf(segment), daysOf(segment.dates), arrivals?.get(segment.id)];
    const tallies = segment.moves.map((move) => byMove.get(move) ?? byMove.set(move, noGames()).get(move));
    const candidates = arrivals ? (here?.games.length ?? 0) : segment.ids.length;
    for (let at = 0; at < candidates; at++) {
      const game = here ? (here.games[at] as number) : at;
      if (!passes(game)) continue;
      const result = segment.result[game] as 0 | 1 | 2 | 3;
      tally[result]++;
      if (here) (tallies[here.moves[at] as number] as Tally)[result]++;
      if (most) ranks[count++] = (days[segment.date[game] as number] as number) * PLACES + before + game;
    }
    before += segment.ids.length;
  }
  // The empty move is that of a game which ended here.
  const moves = Array.from(byMove, ([move, tally]) => ({ move, tally })).filter(
    ({ move, tally }) => move && sum(tally),
  );
  const newest = ranks.subarray(0, count).sort().reverse().subarray(0, most);
  return {
    tally,
    moves: moves.sort((a, b) => sum(b.tally) - sum(a.tally) || (a.move < b.move ? -1 : 1)),
    games: Array.from(newest, (rank) => hitAt(contents.segments, rank % PLACES)),
  };
}

/** Counts all the games that pass `filter`, and lists the first `most`. Each look-up is a `performance` measure. */
export async function search(filter: Filter, most: number, signal?: AbortSignal): Promise<Found> {
  const start = performance.now();
  const key = filter.line && (await ask({ ask: "positionKeys", line: filter.line }, signal)).at(-1);
  const [contents, arrivals] = await transact("readonly", (stores) =>
    Promise.all([contentsOf(stores), key === undefined ? undefined : arrivalsAt(stores, key)]),
  );
  const found = collect(contents, filter, most, arrivals);
  performance.clearMeasures("archive");
  performance.measure("archive", { start });
  return found;
}

/** Up to `most` players whose names hold what was typed. */
export function namesLike({ segments }: Contents, typed: string, most: number): string[] {
  const [wanted, like] = [fold(typed), new Set<string>()];
  const fits = holdsWords(wanted);
  for (const { names } of wanted ? segments : []) {
    foldedAll(names).forEach((name, place) => {
      if (like.size < most && fits(name)) like.add(names[place] as string);
    });
  }
  return [...like].sort();
}

/** The games, with their options, of which the archive has records. */
export const gamesIn = ({ segments }: Contents) => [
  ...new Set(
    segments.flatMap(({ games, game, live }) =>
      games.filter((_, kind) => live.some((isLive, index) => isLive && game[index] === kind)),
    ),
  ),
];
