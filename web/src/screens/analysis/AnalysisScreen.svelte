<script lang="ts">
import { catalogue, useGame } from "../../base/api/catalogue";
import { ask, message, Refusal, reasonOf } from "../../base/api/client";
import { route } from "../../base/route.svelte";
import { blankGame, type SavedGame } from "../../base/storage/game";
import { loadGame } from "../../base/storage/games";
import { idIn } from "../../base/storage/packed-tree";
import { lineTo } from "../../base/storage/tree";
import { archivedGame, nodeWith } from "../../shared/archive/opening";
import { keepLinked, recordInLink } from "../../shared/records/link";
import { chosenEntry, chosenGame } from "../../shared/setup/setup.svelte";
import ErrorScreen from "../../shared/ui/ErrorScreen.svelte";
import Analysis from "./Analysis.svelte";

const { argument, query } = route();

async function checkPlayers(game: string) {
  if ((await useGame(game)).players === 1) throw new Refusal(message("analysis-solitaire"));
}

/** A saved game, the archive's, a link's, or else a new study of the game that was last chosen. */
async function find(): Promise<SavedGame> {
  if (!argument) {
    const game = chosenEntry().players > 1 ? chosenGame() : (catalogue.games[0]?.name ?? "");
    return { ...blankGame({ game, moves: [] }), study: true };
  }
  if (argument === "saved") {
    const game = loadGame(query.get("id") ?? "");
    if (!game) throw new Refusal(message("trouble-no-game"));
    return game;
  }
  if (argument === "archive") return archivedGame(query.get("game") ?? "");
  const { tree, tags } = recordInLink(argument, query);
  await checkPlayers(tree.game);
  // Version 1 held only a line, and who sits near.
  return keepLinked({ tree, tags: argument === "1" ? [["Table", `study near=${query.get("near")}`]] : tags });
}

async function open() {
  const game = await find();
  await checkPlayers(game.tree.game);
  const isArchived = argument === "archive";
  const asked = argument === "saved" || isArchived ? idIn(query.get("at") ?? "", game.tree.nodes.length) : undefined;
  const at = asked !== undefined ? asked : isArchived ? await nodeWith(game, query.get("position")) : game.tree.current;
  const { layout } = await ask({ ask: "view", line: lineTo(game.tree, at) });
  const archived = isArchived ? query.get("game") : null;
  return { game, at, layout, archived, halfMove: query.get("half"), settingUp: query.has("set-up") };
}
</script>

{#await open() then opened}
  <Analysis {...opened} />
{:catch error}
  <ErrorScreen reason={reasonOf(error)} />
{/await}
