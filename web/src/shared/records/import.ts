import { ask } from "../../base/api/client";
import { sides } from "../../base/api/sides";
import { digest } from "../../base/storage/digest";
import { blankGame, merged, type SavedGame } from "../../base/storage/game";
import { deletedGames, loadGame, savedGames, saveGame } from "../../base/storage/games";
import { mainLine, pathTo, type Tree, union } from "../../base/storage/tree";
import { isAnonymous, withChildren } from "../game/players";
import { dateTag, type Tags, tagOf, withTags } from "./tags";

/** A game as a link or a file holds it. */
export interface Recorded {
  tree: Tree;
  tags: Tags;
}

/** Replays the main line, which checks it and spells it as Zerna does. */
export async function gameIn({ tree, tags }: Recorded): Promise<SavedGame> {
  const view = await ask({ ask: "view", line: mainLine(tree) });
  const spelling = new Map(pathTo(tree, tree.end).map((id, index) => [id, view.moves[index]?.move]));
  const nodes = tree.nodes.map((node, id) => ({ ...node, move: spelling.get(id) ?? node.move }));
  const game = { ...blankGame({ game: view.game, moves: [] }), tree: { ...tree, game: view.game, nodes } };
  return withTags(game, tags, view.outcome?.result);
}

/** All that a record without an id says of which game it is. An unfinished game's date used to change when it was opened. */
function likeness({ tree, seats, result, time, study }: SavedGame): string {
  const players = sides.map((side) => (seats[side].bot ? "" : (seats[side].level ?? seats[side].name)));
  return JSON.stringify([mainLine(tree), players, result, result && dateTag(time), study]);
}

const agree = (a: Tags, b: Tags) => a.every(([name, value]) => [value, ""].includes(tagOf(b, name)));

/** Brings games into My games. A game that is there already gains what the record adds, and no copy is made. */
export class Importer {
  /** The ids that have been given out, since a file may hold two games that are alike in everything. */
  #taken = new Set<string>();
  #alike: Map<string, SavedGame[]> | undefined;

  /** With `show`, a game that was there already turns to the record's board. */
  async keep(record: Recorded, show = true): Promise<SavedGame> {
    const game = await gameIn(record);
    const kept = this.#merge({ ...game, id: this.#idOf(game, record.tags) }, show);
    this.#taken.add(kept.id);
    return kept;
  }

  #idOf(game: SavedGame, tags: Tags): string {
    const stated = tagOf(tags, "Id");
    if (stated) return /^[\w-]{1,64}$/.test(stated) ? stated : digest(stated);
    const date = tagOf(tags, "Date");
    const facts = [mainLine(game.tree), tagOf(tags, "South"), tagOf(tags, "North"), date, game.result, game.study];
    for (let copy = 0; ; copy++) {
      const id = digest([facts, copy]);
      const stored = loadGame(id);
      if (this.#taken.has(id) || (stored && !agree(stored.tags, game.tags))) continue;
      // The first release wrote no id, but always a date, and the game that it wrote may still be here.
      return (stored || !date ? undefined : this.#original(game)) ?? id;
    }
  }

  #original(game: SavedGame): string | undefined {
    if (!this.#alike) {
      this.#alike = new Map();
      for (const stored of [...savedGames(), ...deletedGames()]) {
        const key = likeness(stored);
        this.#alike.set(key, [...(this.#alike.get(key) ?? []), stored]);
      }
    }
    return this.#alike.get(likeness(game))?.find(({ id, tags }) => !this.#taken.has(id) && agree(tags, game.tags))?.id;
  }

  #merge(game: SavedGame, show: boolean): SavedGame {
    const { tree, result, study } = game;
    const stored = loadGame(game.id);
    if (!stored) return saveGame(study ? game : withChildren(game, isAnonymous(game)));
    const both = stored.tree.game === tree.game && stored.tree.start === tree.start && merged(stored, game);
    if (!both) return this.#merge({ ...game, id: digest([game.id, mainLine(tree), result]) }, show);
    const isFollowed = show || both.tree.end !== stored.tree.end;
    const current = isFollowed ? union(both.tree, tree).place(tree.current) : stored.tree.current;
    const moved = current !== stored.tree.current && { takenBack: false, halfMove: null };
    return saveGame({ ...both, ...moved, tree: { ...both.tree, current }, deleted: false });
  }
}
