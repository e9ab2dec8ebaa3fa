import { fileStem, limits } from "../../base/api/catalogue";
import { ask, message, Refusal } from "../../base/api/client";
import type { GameTree, Message, Source, Written } from "../../base/api/types";
import { readBlob, saveFile } from "../../base/storage/files";
import type { SavedGame } from "../../base/storage/game";
import { idOf, leafFrom, mainLineFirst, pathTo } from "../../base/storage/tree";
import type { Recorded } from "./import";
import { dateTag, tagsOf } from "./tags";

/** What a file holds. One faulty game does not lose the others. */
export interface Found {
  records: Recorded[];
  faults: Message[];
  warnings: Message[];
}

export function gameTreeOf({ tree, tags }: Recorded): GameTree {
  const { end: _end, ...sorted } = mainLineFirst(tree);
  return { ...sorted, tags, played: pathTo(tree, tree.end).length };
}

function recordedIn({ tags, played, start = null, ...rest }: GameTree): Recorded {
  const tree = { ...rest, start, end: null };
  return { tags, tree: { ...tree, end: played == null ? leafFrom(tree, null) : idOf(played - 1) } };
}

export const recordOf = (game: SavedGame): Recorded => ({ tree: game.tree, tags: tagsOf(game) });

async function read(bytes: number, source: () => Source | Promise<Source>): Promise<Found> {
  if (bytes > limits.recordBytes) {
    throw new Refusal(message("saved-too-large", { kilobytes: Math.floor(limits.recordBytes / 1024) }));
  }
  const { trees, faults, warnings } = await ask({ ask: "readTrees", source: await source() });
  return { records: trees.map(recordedIn), faults, warnings };
}

export const readText = (text: string) => read(text.length, () => ({ text }));

/** The engine gets the bytes themselves, since it knows the encodings that records come in. */
export const readFile = (file: File) => read(file.size, async () => ({ base64: await base64Of(file) }));

export const base64Of = async (file: Blob) => (await readBlob(file, "readAsDataURL")).split(",")[1] ?? "";

export const writeGames = (games: SavedGame[], format?: string): Promise<Written> =>
  ask({ ask: "writeTrees", trees: games.map(recordOf).map(gameTreeOf), format });

/** As few files as the engine's limits allow: one, unless there are thousands of games. */
function inFiles(games: Recorded[]): Recorded[][] {
  const bytes = new Blob([JSON.stringify(games.map(gameTreeOf))]).size;
  // A record is shorter than its JSON, so a file within this size can be opened again.
  if (games.length < 2 || (games.length <= limits.records && bytes <= limits.recordBytes)) return [games];
  const half = Math.ceil(games.length / 2);
  return [...inFiles(games.slice(0, half)), ...inFiles(games.slice(half))];
}

const dated = (stem: string, time: number) => `${stem}-${dateTag(time).replace(/\./g, "-")}`;

/** Returns what the format could not hold. */
export async function download(game: SavedGame, format?: string): Promise<Message[]> {
  const { text, extension, warnings } = await writeGames([game], format);
  saveFile(`${dated(fileStem(game.tree.game), game.time)}.${extension}`, text);
  return warnings;
}

export async function downloadAll(records: Recorded[]): Promise<void> {
  for (const file of inFiles(records)) {
    const { text, extension } = await ask({ ask: "writeTrees", trees: file.map(gameTreeOf) });
    saveFile(`${dated("zerna", Date.now())}.${extension}`, text);
  }
}
