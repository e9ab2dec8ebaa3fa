<script lang="ts">
import { reasonOf } from "../../base/api/client";
import type { Message } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import { type Contents, loadContents, removeImport } from "../../shared/archive/contents";
import { Attempt } from "../../shared/ui/attempt.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import FileButton from "../../shared/ui/FileButton.svelte";
import Page from "../../shared/ui/Page.svelte";
import ImportReport from "./ImportReport.svelte";
import Imports from "./Imports.svelte";
import { Importing, latest } from "./importing.svelte";
import Search from "./Search.svelte";

const removing = new Attempt();
let contents = $state.raw<Contents>();
let failure = $state.raw<Message | null>(null);
const isImporting = $derived(!!latest.importing?.isRunning);

const refresh = () =>
  loadContents().then(
    (loaded) => ([contents, failure] = [loaded, null]),
    (error) => ([contents, failure] = [undefined, reasonOf(error)]),
  );

function remove(id: string) {
  latest.importing = undefined;
  removing.run(() => removeImport(id).then(refresh));
}

$effect(() => {
  if (!isImporting) refresh();
});
</script>

<!-- Another tab may have changed it. -->
<svelte:window onfocus={() => isImporting || refresh()} />

<Page title={t("archive-title")}>
  <ErrorMessage reason={failure ?? removing.failure} />
  {#if contents && !contents.imports.length && !latest.importing}<p class="paper">{t("archive-empty")}</p>{/if}
  {#if contents && !isImporting}
    <FileButton primary={!contents.imports.length} onfile={(file) => (latest.importing = new Importing(file))}>{t("archive-import")}</FileButton>
  {/if}
  {#if latest.importing}<ImportReport importing={latest.importing} onclose={() => (latest.importing = undefined)} />{/if}
  {#if contents?.imports.length}
    <Imports imports={contents.imports} disabled={isImporting} onremove={remove} />
    <Search {contents} />
  {/if}
</Page>

<style>
  p {
    padding: 2rem 1rem;
    border-radius: 1.25rem;
    text-align: center;
  }
</style>
