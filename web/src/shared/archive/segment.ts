// A segment is a batch of games that is written once and never changed. Its facts are kept in columns, which load at once.
import type { IndexedGame } from "../../base/api/types";
import { freshId } from "../../base/storage/game";
import { answerTo, type Stores } from "./database";

/** In the order of their codes. */
export const results = ["south", "draw", "north", "none"] as const;
export type Result = (typeof results)[number];

export interface Segment {
  id: string;
  /** The texts that the columns `game`, `south`, `north` and `date` point into. */
  games: string[];
  names: string[];
  dates: string[];
  /** The engine's, by which a game is known again. */
  ids: Float64Array;
  game: Uint16Array;
  south: Uint16Array;
  north: Uint16Array;
  date: Uint16Array;
  result: Uint8Array;
  length: Uint16Array;
  /** The texts of the moves in its buckets. */
  moves: string[];
}

/** A segment's positions whose keys have one highest byte, in the order of their games. */
interface Bucket {
  segment: string;
  /** The four lowest bytes of the key, and the fifth. */
  low: Uint32Array;
  high: Uint8Array;
  game: Uint16Array;
  move: Uint16Array;
}

const BUCKETS = 256;
/** The records that are stored together. */
const BLOCK = 64;
/** The bytes of a position in the engine's answer. */
export const POSITION_BYTES = 8;

/** A segment is full at any of these. They bound an import's memory, and leave every index within 16 bits. */
const MOST = { games: 30_000, positions: 1_500_000, moves: 50_000, text: 32_000_000 };

/** Numbers texts in the order in which they come. */
class Texts {
  #places = new Map<string, number>();

  placeOf(text: string): number {
    const place = this.#places.get(text) ?? this.#places.size;
    if (place === this.#places.size) this.#places.set(text, place);
    return place;
  }

  get size(): number {
    return this.#places.size;
  }

  get all(): string[] {
    return [...this.#places.keys()];
  }
}

/** A game as the engine has read it. */
export interface Read {
  facts: IndexedGame;
  record: string;
  positions: DataView;
  /** The texts of the moves in `positions`. */
  moves: string[];
}

export class SegmentWriter {
  readonly id = freshId();
  #games: Read[] = [];
  #moves = new Texts();
  /** For each of the engine's lists of moves, their places in the segment's own. */
  #places = new Map<string[], number[]>();
  #positions = 0;
  #text = 0;

  get size(): number {
    return this.#games.length;
  }

  hasRoomFor({ moves }: Read): boolean {
    const fits = this.#places.has(moves) || this.#moves.size + moves.length <= MOST.moves;
    return !this.size || (fits && this.size < MOST.games && this.#positions < MOST.positions && this.#text < MOST.text);
  }

  add(game: Read): void {
    const place = (move: string) => this.#moves.placeOf(move);
    if (!this.#places.has(game.moves)) this.#places.set(game.moves, game.moves.map(place));
    this.#games.push(game);
    this.#positions += game.facts.moves + 1;
    this.#text += game.record.length;
  }

  write({ segments, records, positions }: Stores): void {
    segments.put(this.#columns(), this.id);
    for (let first = 0; first < this.size; first += BLOCK) {
      const block = this.#games.slice(first, first + BLOCK).map(({ record }) => record);
      records.put(block, [this.id, first / BLOCK]);
    }
    this.#buckets().forEach((bucket, number) => {
      if (bucket.low.length) positions.put(bucket, [number, this.id]);
    });
  }

  #columns(): Segment {
    const all = this.#games.map(({ facts }) => facts);
    const [games, names, dates] = [new Texts(), new Texts(), new Texts()];
    const columns = {
      ids: Float64Array.from(all, ({ id }) => id),
      game: Uint16Array.from(all, ({ game }) => games.placeOf(game)),
      south: Uint16Array.from(all, ({ south }) => names.placeOf(south)),
      north: Uint16Array.from(all, ({ north }) => names.placeOf(north)),
      date: Uint16Array.from(all, ({ date }) => dates.placeOf(date)),
      result: Uint8Array.from(all, ({ winner, finished }) => results.indexOf(winner ?? (finished ? "draw" : "none"))),
      length: Uint16Array.from(all, ({ moves }) => moves),
    };
    return { id: this.id, games: games.all, names: names.all, dates: dates.all, moves: this.#moves.all, ...columns };
  }

  /** A counting sort, which fills each bucket from its end. */
  #buckets(): Bucket[] {
    const left = new Uint32Array(BUCKETS);
    for (const { positions } of this.#games) {
      for (let at = 0; at < positions.byteLength; at += POSITION_BYTES) (left[positions.getUint8(at + 5)] as number)++;
    }
    const buckets = Array.from(left, (size) => ({
      segment: this.id,
      low: new Uint32Array(size),
      high: new Uint8Array(size),
      game: new Uint16Array(size),
      move: new Uint16Array(size),
    }));
    for (let game = this.size - 1; game >= 0; game--) {
      const { positions, moves } = this.#games[game] as Read;
      const places = this.#places.get(moves) as number[];
      for (let at = positions.byteLength - POSITION_BYTES; at >= 0; at -= POSITION_BYTES) {
        const number = positions.getUint8(at + 5);
        const bucket = buckets[number] as Bucket;
        const place = --(left[number] as number);
        bucket.low[place] = positions.getUint32(at, true);
        bucket.high[place] = positions.getUint8(at + 4);
        bucket.game[place] = game;
        bucket.move[place] = places[positions.getUint16(at + 6, true)] as number;
      }
    }
    return buckets;
  }
}

export function eraseSegment({ segments, records, positions }: Stores, id: string): void {
  segments.delete(id);
  records.delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
  for (let number = 0; number < BUCKETS; number++) positions.delete([number, id]);
}

export async function recordIn({ records }: Stores, segment: string, game: number): Promise<string | undefined> {
  return (await answerTo<string[] | undefined>(records.get([segment, Math.floor(game / BLOCK)])))?.[game % BLOCK];
}

/** The games of one segment that came to a position, each with the index of the move that it made there the first time. */
export interface Arrivals {
  games: number[];
  moves: number[];
}

/** By the id of each segment that may have any. */
export async function arrivalsAt({ positions }: Stores, key: number): Promise<Map<string, Arrivals>> {
  const [number, wantedHigh, wantedLow] = [Math.floor(key / 2 ** 40), Math.floor(key / 2 ** 32) % 256, key % 2 ** 32];
  const buckets = await answerTo<Bucket[]>(positions.getAll(IDBKeyRange.bound([number], [number + 1])));
  const found = new Map<string, Arrivals>();
  for (const { segment, low, high, game, move } of buckets) {
    const { games, moves }: Arrivals = { games: [], moves: [] };
    for (let at = low.indexOf(wantedLow); at >= 0; at = low.indexOf(wantedLow, at + 1)) {
      if (high[at] !== wantedHigh || game[at] === games[games.length - 1]) continue;
      games.push(game[at] as number);
      moves.push(move[at] as number);
    }
    found.set(segment, { games, moves });
  }
  return found;
}
