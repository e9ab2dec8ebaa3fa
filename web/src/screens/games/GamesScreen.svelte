<script lang="ts">
import { t } from "../../base/i18n/language.svelte";
import { go } from "../../base/route.svelte";
import type { SavedGame } from "../../base/storage/game";
import { addressOf, deletedGames, eraseGame, savedGames, saveGame } from "../../base/storage/games";
import { downloadAll, recordOf } from "../../shared/records/records";
import { studyAddress } from "../../shared/study/address";
import NewChapter from "../../shared/study/NewChapter.svelte";
import { recordsOf } from "../../shared/study/record";
import { createStudy, isChapter, keptStudies } from "../../shared/study/store";
import { Attempt } from "../../shared/ui/attempt.svelte";
import Button from "../../shared/ui/Button.svelte";
import Confirm from "../../shared/ui/Confirm.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import IconButton from "../../shared/ui/IconButton.svelte";
import Page from "../../shared/ui/Page.svelte";
import OpenRecord from "./OpenRecord.svelte";
import SavedRow from "./SavedRow.svelte";
import Studies from "./Studies.svelte";

const PAGE = 20;
const saving = new Attempt();
const isGame = (game: SavedGame) => !isChapter(game);
let games = $state.raw(savedGames().filter(isGame));
let deleted = $state.raw(deletedGames().filter(isGame));
let studies = $state.raw(keptStudies());
/** Those deleted on this visit. Each keeps its place in the list, with a way back, so that no other row moves. */
let justDeleted = $state<string[]>([]);
let listed = $state(PAGE);
let isBinOpen = $state(false);
let listedInBin = $state(PAGE);
let sheet = $state<"open" | "erase" | "study" | null>(null);

const rows = $derived(
  [...games, ...deleted.filter(({ id }) => justDeleted.includes(id))].sort(
    (a, b) => b.time - a.time || a.id.localeCompare(b.id),
  ),
);

function refresh() {
  [games, deleted, studies] = [savedGames().filter(isGame), deletedGames().filter(isGame), keptStudies()];
}

const liveStudies = $derived(studies.filter((study) => !study.deleted));
const saveAll = () => downloadAll([...liveStudies.flatMap(recordsOf), ...games.map(recordOf)]);

function setDeleted(game: SavedGame, deleted: boolean) {
  saveGame({ ...game, deleted });
  justDeleted.push(game.id);
  refresh();
}

function erase() {
  deleted.forEach(eraseGame);
  refresh();
}
</script>

<svelte:window onstorage={refresh} />

<Page title={t("saved-title")}>
  <div class="row">
    <Button icon="paste" href="#/paste">{t("message-paste")}</Button>
    <Button icon="folder" onclick={() => (sheet = "open")}>{t("saved-open")}</Button>
    <Button icon="lens" href="#/analysis">{t("analysis-title")}</Button>
    <Button icon="grid" href="#/archive">{t("archive-title")}</Button>
    <Button icon="book" onclick={() => (sheet = "study")}>{t("study-new")}</Button>
    {#if rows.length || studies.length}<Button icon="save" disabled={!games.length && !liveStudies.length} onclick={() => saving.run(saveAll)}>{t("saved-save-all")}</Button>{/if}
  </div>
  <ErrorMessage reason={saving.failure} />
  <Studies {studies} onchange={refresh} />
  {#if rows.length}
    <ul class="paper stack" aria-label={t("saved-title")}>
      {#each rows.slice(0, listed) as game (game.id)}
        <li class="inline">
          {#if game.deleted}
            <p role="status">{t("saved-deleted")}</p>
            <Button icon="undo" onclick={() => setDeleted(game, false)}>{t("saved-restore")}</Button>
          {:else}
            <SavedRow {game} onclick={() => go(addressOf(game))} />
            <IconButton icon="trash" label={t("saved-delete")} onclick={() => setDeleted(game, true)} />
          {/if}
        </li>
      {/each}
    </ul>
    {#if rows.length > listed}<Button onclick={() => (listed += PAGE)}>{t("ui-show-more")}</Button>{/if}
  {:else}
    <p class="paper">{t("saved-empty")}</p>
  {/if}
  {#if deleted.length}
    <details bind:open={isBinOpen}>
      <summary>{t("saved-bin", { count: deleted.length })}</summary>
      {#if isBinOpen}
        <div class="stack">
          <ul class="paper stack" aria-label={t("saved-bin", { count: deleted.length })}>
            {#each deleted.slice(0, listedInBin) as game (game.id)}
              <li class="inline">
                <SavedRow {game} onclick={() => go(addressOf(game))} />
                <IconButton icon="undo" label={t("saved-restore")} onclick={() => setDeleted(game, false)} />
              </li>
            {/each}
          </ul>
          {#if deleted.length > listedInBin}<Button onclick={() => (listedInBin += PAGE)}>{t("ui-show-more")}</Button>{/if}
          <Button icon="trash" onclick={() => (sheet = "erase")}>{t("saved-erase")}</Button>
        </div>
      {/if}
    </details>
  {/if}
</Page>

{#if sheet === "open"}
  <OpenRecord onkept={refresh} onclose={() => (sheet = null)} />
{:else if sheet === "study"}
  <NewChapter title={t("study-new")} onmade={(chapter) => go(studyAddress({ id: createStudy(chapter).id }, { mode: "edit" }))} onclose={() => (sheet = null)}>
    <Button icon="eye" href={studyAddress({ name: "example" })}>{t("study-example")}</Button>
  </NewChapter>
{:else if sheet === "erase"}
  <Confirm
    question={t("saved-erase-question", { count: deleted.length })}
    icon="trash"
    action={t("saved-erase")}
    onconfirm={erase}
    onclose={() => (sheet = null)}
  />
{/if}

<style>
  .row {
    justify-content: center;
  }
  .paper {
    gap: 0.5rem;
    padding: 0.75rem;
    border-radius: 1.25rem;
  }
  p.paper {
    padding: 2rem 1rem;
    text-align: center;
  }
  li {
    min-height: 4.6rem;
  }
  li p {
    flex: 1;
    padding-left: 0.6rem;
  }
</style>
