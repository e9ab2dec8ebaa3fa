<script lang="ts">
import { t } from "../i18n/language.svelte";
import Page from "../ui/Page.svelte";
import Menu from "./Menu.svelte";
import WithPuzzles from "./WithPuzzles.svelte";
</script>

<WithPuzzles>
  {#snippet children(puzzles)}
    <div><Page title={t("puzzle-all")}><Menu {puzzles} /></Page></div>
  {/snippet}
</WithPuzzles>

<style>
  div {
    --page-width: 34rem;
    display: contents;
  }
</style>
