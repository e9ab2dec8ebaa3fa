<script lang="ts">
import { onDestroy } from "svelte";
import { message } from "../api/door";
import { rename, route } from "../route.svelte";
import { addressOf, loadGame } from "../shelf/saved";
import Trouble from "../ui/Trouble.svelte";
import Game from "./Game.svelte";
import { Session } from "./session.svelte";

const saved = loadGame(route().argument);
const session = saved && new Session(saved);

// A game that branches off a finished one is saved under a new id.
const address = $derived(session && addressOf(session.game));
$effect(() => {
  if (address) rename(address);
});
onDestroy(() => session?.close());
</script>

{#if !session}
  <Trouble reason={message("trouble-no-game")} />
{:else if session.view}
  <Game {session} view={session.view} />
{:else if session.phase.is === "stalled"}
  <Trouble reason={session.phase.reason} />
{/if}
