<script lang="ts">
import { catalogue } from "../api/catalogue";
import { ask, message, Refusal, reasonOf } from "../api/door";
import { chosenEntry, chosenGame } from "../home/setup.svelte";
import { route } from "../route.svelte";
import Trouble from "../ui/Trouble.svelte";
import Analysis from "./Analysis.svelte";
import { analysisInLink } from "./address";

/** Without a link, the board starts as the game that was last chosen. */
async function open() {
  const { argument, query } = route();
  const game = chosenEntry().players > 1 ? chosenGame() : (catalogue.games[0]?.name ?? "");
  const asked = argument
    ? analysisInLink(argument, query)
    : { line: { game, moves: [] }, at: 0, near: "south" as const };
  const view = await ask({ ask: "view", line: asked.line });
  if (view.score.length < 2) throw new Refusal(message("analysis-solitaire"));
  return { ...asked, view };
}
</script>

{#await open() then opened}
  <Analysis {...opened} />
{:catch error}
  <Trouble reason={reasonOf(error)} />
{/await}
