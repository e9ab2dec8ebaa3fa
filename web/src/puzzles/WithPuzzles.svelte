<!-- Draws a screen once the puzzles are here. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { reasonOf } from "../api/door";
import type { Puzzle } from "../api/types";
import Trouble from "../ui/Trouble.svelte";
import { loadPuzzles } from "./collection";

const { children }: { children: Snippet<[Puzzle[]]> } = $props();
let loading = $state.raw(loadPuzzles());
</script>

{#await loading then puzzles}
  {@render children(puzzles)}
{:catch error}
  <Trouble reason={reasonOf(error)} retry={() => (loading = loadPuzzles())} />
{/await}
