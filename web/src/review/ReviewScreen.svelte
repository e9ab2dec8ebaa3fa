<script lang="ts">
import { onDestroy } from "svelte";
import { ask, message, reasonOf } from "../api/door";
import { route } from "../route.svelte";
import { loadGame } from "../shelf/saved";
import Trouble from "../ui/Trouble.svelte";
import Review from "./Review.svelte";

const game = loadGame(route().argument);
const leaving = new AbortController();
onDestroy(() => leaving.abort());
</script>

{#if !game}
  <Trouble reason={message("trouble-no-game")} />
{:else if !game.result || !game.line.moves.length || game.score.length < 2}
  <Trouble reason={message("review-nothing")} />
{:else}
  {#await ask({ ask: "view", line: game.line }, leaving.signal) then end}
    <Review {game} {end} />
  {:catch error}
    <Trouble reason={reasonOf(error)} retry={() => location.reload()} />
  {/await}
{/if}
