<script lang="ts">
import { gameName } from "../../base/api/catalogue";
import type { Puzzle } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import Choice from "../ui/Choice.svelte";
import { gamesOf } from "./collection";

let { puzzles, game = $bindable() }: { puzzles: Puzzle[]; game: string } = $props();
</script>

<div><Choice label={t("home-game")} options={gamesOf(puzzles)} value={game} name={gameName} onchange={(chosen) => (game = chosen)} hideLabel /></div>

<style>
  div :global(fieldset > div) {
    flex-wrap: wrap;
  }
</style>
