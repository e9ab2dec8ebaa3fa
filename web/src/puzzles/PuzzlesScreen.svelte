<script lang="ts">
import { t } from "../i18n/language.svelte";
import Page from "../ui/Page.svelte";
import Menu from "./Menu.svelte";
import WithPuzzles from "./WithPuzzles.svelte";
</script>

<WithPuzzles>
  {#snippet children(puzzles)}
    <Page title={t("puzzle-all")} width="34rem"><Menu {puzzles} /></Page>
  {/snippet}
</WithPuzzles>
