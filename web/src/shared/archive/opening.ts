import { ask, message, Refusal } from "../../base/api/client";
import type { SavedGame } from "../../base/storage/game";
import { loadGame } from "../../base/storage/games";
import { mainLine, type NodeId, pathTo } from "../../base/storage/tree";
import { gameIn } from "../records/import";
import { readText } from "../records/records";
import { contentsOf } from "./contents";
import { transact } from "./database";
import { recordIn } from "./segment";

/** `name` is as an address has it. The game joins My games only once something is added to it, and then opens from there. */
export async function archivedGame(name: string): Promise<SavedGame> {
  const id = `archive-${name}`;
  const kept = loadGame(id);
  if (kept && !kept.deleted) return kept;
  const text = await transact("readonly", async (stores) => {
    for (const { id, ids, live } of (await contentsOf(stores)).segments) {
      const index = ids.indexOf(Number.parseInt(name, 36));
      if (live[index]) return recordIn(stores, id, index);
    }
  });
  const record = text && (await readText(text)).records[0];
  if (!record) throw new Refusal(message("archive-no-game"));
  return { ...(await gameIn(record)), id, revision: "" };
}

/** Where the game first came to `position`, or else its start. */
export async function nodeWith({ tree }: SavedGame, position: string | null): Promise<NodeId> {
  if (!position) return null;
  const [keys, [wanted = 0]] = await Promise.all([
    ask({ ask: "positionKeys", line: mainLine(tree) }),
    ask({ ask: "positionKeys", line: { game: tree.game, start: position, moves: [] } }),
  ]);
  return pathTo(tree, tree.end)[keys.indexOf(wanted) - 1] ?? null;
}
