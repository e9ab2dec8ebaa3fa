<script lang="ts">
import type { Layout } from "../api/types";
import { type Bowl, type Geometry, isStore } from "./geometry";
import { inHand, pile, stoneSize } from "./piles";
import Stone from "./Stone.svelte";
import type { Scene } from "./scene";

const { layout, geometry, scene }: { layout: Layout; geometry: Geometry; scene: Scene } = $props();

const total = $derived(scene.stones.flat().length + scene.hand.stones.length);
const size = $derived.by(() => {
  const pits = geometry.bowls.filter((_, index) => layout.holes[index] && !isStore(layout.holes[index]));
  return stoneSize(pits[0] as Bowl, total / pits.length);
});
const piles = $derived(geometry.bowls.map((bowl, index) => pile(bowl, size, index + 1)));

// In the order of their numbers, so that no element is ever moved in the document.
const stones = $derived.by(() => {
  const lying = piles.flatMap((place, hole) =>
    (scene.stones[hole] ?? []).map((id, level) => ({ id, hole, level, ...place(level) })),
  );
  const over = geometry.bowls[scene.hand.over] as Bowl;
  const held = scene.hand.stones.map((id, level) => ({ id, hole: null, level, ...inHand(over, size, level) }));
  return [...lying, ...held].sort((a, b) => a.id - b.id);
});
</script>

<div class="stones" style:--stone="{size}px">
  {#each stones as { id, x, y, hole, level } (id)}
    <Stone {id} {x} {y} {hole} {level} flight={scene.flight} />
  {/each}
</div>

<style>
  .stones {
    position: absolute;
    z-index: 0;
    inset: 0;
    pointer-events: none;
  }
</style>
