<script lang="ts">
import { t } from "../i18n/language.svelte";
import WithPuzzles from "../puzzles/WithPuzzles.svelte";
import Page from "../ui/Page.svelte";
import Workshop from "./Workshop.svelte";
</script>

<WithPuzzles>
  {#snippet children(puzzles)}
    <div><Page title={t("sheet-title")}><Workshop {puzzles} /></Page></div>
  {/snippet}
</WithPuzzles>

<style>
  div {
    display: contents;
  }
  @media print {
    div :global(main > .stack > header) {
      display: none;
    }
    div :global(:is(main, main > .stack)) {
      display: block;
      max-width: none;
      padding: 0;
      overflow: visible;
    }
  }
</style>
