<script lang="ts">
import { say, t } from "../../base/i18n/language.svelte";
import { saveFile } from "../../base/storage/files";
import Button from "../../shared/ui/Button.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import type { Importing } from "./importing.svelte";

const { importing, onclose }: { importing: Importing; onclose: () => void } = $props();
const { file, state, counts, faults, warnings } = $derived(importing);
const SHOWN = 5;

const saveFaults = () => saveFile(`${file.name}.faults.txt`, faults.map((fault) => `${say(fault)}\n`).join(""));
</script>

<section class="paper stack" aria-label={t("archive-import")} data-state={state}>
  <h2>{file.name}</h2>
  {#if importing.isRunning}
    <progress aria-label={t("archive-reading")} value={importing.progress}></progress>
    <p>{importing.isWaiting ? t("archive-waiting") : t("archive-counts", counts)}</p>
  {/if}
  <p role="status" class={{ unseen: importing.isRunning || state === "failed" }}>
    {state === "done" ? t("archive-counts", counts) : state === "cancelled" ? t("archive-cancelled") : ""}
  </p>
  <ErrorMessage reason={importing.failure} />
  {#if state === "done"}
    {#if warnings.length}<h3>{t("archive-remarks")}</h3>{/if}
    {#each warnings as warning, index (index)}<p class="aside">{say(warning)}</p>{/each}
    {#if faults.length}
      <h3>{t("archive-faults")}</h3>
      <ul class="aside" aria-label={t("archive-faults")}>
        {#each faults.slice(0, SHOWN) as fault, index (index)}<li>{say(fault)}</li>{/each}
      </ul>
    {/if}
  {/if}
  <div class="row">
    {#if state === "done" && faults.length > SHOWN}<Button icon="save" onclick={saveFaults}>{t("archive-save-faults", { count: faults.length })}</Button>{/if}
    <Button icon={importing.isRunning ? "close" : "check"} disabled={state === "cancelling"} onclick={() => (importing.isRunning ? importing.cancel() : onclose())}>
      {t(importing.isRunning ? "ui-cancel" : "ui-close")}
    </Button>
  </div>
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 1rem;
    border-radius: 1.25rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.1rem;
  }
  h3 {
    font-size: 1rem;
  }
  progress {
    width: 100%;
  }
  ul {
    padding-left: 1.2rem;
  }
</style>
