<script lang="ts">
import { entryOf } from "../api/catalogue";
import type { GameEntry } from "../api/types";
import { t } from "../i18n/language.svelte";
import Diagram from "./Diagram.svelte";
import Leaf from "./Leaf.svelte";

const { game }: { game: string } = $props();
const { layout, counts } = $derived(entryOf(game) as GameEntry);
</script>

<Leaf title={t(`game-${game}`)} note="Zerna" wide>
  <p>{t("sheet-board-about", { count: counts.reduce((sum, count) => sum + count) })}</p>
  <Diagram {layout} {counts} blank />
</Leaf>

<style>
  p {
    margin-bottom: 0.5em;
  }
</style>
