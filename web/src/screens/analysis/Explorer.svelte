<!-- What the archive's games did in the position on the board. It shows nothing unless the archive has some of this game. -->
<script lang="ts">
import { reasonOf } from "../../base/api/client";
import type { Message, Side, View } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import { archiveAddress } from "../../shared/archive/address";
import { type Contents, loadContents } from "../../shared/archive/contents";
import MoveTable from "../../shared/archive/MoveTable.svelte";
import NameField from "../../shared/archive/NameField.svelte";
import { type Found, gamesIn, search, sum } from "../../shared/archive/search";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";

const { view, near, disabled, onpick }: { view: View; near: Side; disabled: boolean; onpick: (move: string) => void } =
  $props();
let contents = $state.raw<Contents>();
let player = $state("");
let shown = $state.raw<{ found: Found; view: View }>();
let failure = $state.raw<Message | null>(null);
const hasGames = $derived(!!contents && gamesIn(contents).includes(view.game));

// Whoever has no archive need not hear that the browser allows none.
const refresh = () =>
  loadContents().then(
    (loaded) => (contents = loaded),
    () => {},
  );
refresh();

async function look(view: View, signal: AbortSignal) {
  try {
    const found = await search({ line: { game: view.game, start: view.position, moves: [] }, player }, 0, signal);
    if (!signal.aborted) [shown, failure] = [{ found, view }, null];
  } catch (error) {
    if (!signal.aborted) [shown, failure] = [undefined, reasonOf(error)];
  }
}

$effect(() => {
  const task = new AbortController();
  if (hasGames && contents?.revision) look(view, task.signal);
  return () => task.abort();
});
</script>

<svelte:window onfocus={refresh} />

{#if hasGames && contents}
  <section aria-label={t("archive-title")}>
    <div class="inline">
      <h2>{t("archive-title")}</h2>
      {#if shown}
        {const count = $derived(sum(shown.found.tally))}
        <a href={archiveAddress({ game: view.game, position: shown.view.position, player })}>{t("archive-count", { count })}</a>
      {/if}
    </div>
    <ErrorMessage reason={failure} />
    {#if shown?.view.turn && shown.found.moves.length}
      <!-- The last position's moves stay until this one's have come, so that the panel does not jump. -->
      <MoveTable moves={shown.found.moves} view={shown.view} mover={shown.view.turn} {near} onpick={(move) => !disabled && shown?.view === view && onpick(move)} />
    {/if}
    <details>
      <summary class="aside">{t("archive-one-player")}</summary>
      <NameField label={t("archive-player")} {contents} bind:value={player} />
    </details>
  </section>
{/if}

<style>
  .inline,
  details {
    padding: 0 0.4rem;
  }
  h2 {
    flex: 1;
    color: var(--soft-ink);
    font-size: 0.875rem;
  }
  a {
    padding: 0.3rem 0;
  }
</style>
