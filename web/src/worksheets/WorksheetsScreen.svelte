<script lang="ts">
import { t } from "../i18n/language.svelte";
import WithPuzzles from "../puzzles/WithPuzzles.svelte";
import PrintPage from "./PrintPage.svelte";
import Workshop from "./Workshop.svelte";
</script>

<WithPuzzles>
  {#snippet children(puzzles)}
    <PrintPage title={t("sheet-title")}><Workshop {puzzles} /></PrintPage>
  {/snippet}
</WithPuzzles>
