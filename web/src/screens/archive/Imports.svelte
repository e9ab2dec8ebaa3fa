<script lang="ts">
import { language, t } from "../../base/i18n/language.svelte";
import { countOf, type Import } from "../../shared/archive/contents";
import Confirm from "../../shared/ui/Confirm.svelte";
import IconButton from "../../shared/ui/IconButton.svelte";

const { imports, disabled, onremove }: { imports: Import[]; disabled: boolean; onremove: (id: string) => void } =
  $props();
let doomed = $state.raw<Import>();
</script>

<details open={imports.some(({ isWhole }) => !isWhole) || undefined}>
  <summary>{t("archive-imports", { count: imports.length })}</summary>
  <ul class="paper stack">
    {#each imports as each (each.id)}
      <li class="inline">
        <div>
          <b>{each.name}</b>
          <p class="aside">{t("archive-count", { count: countOf(each.members.values()) })} · {new Date(each.time).toLocaleDateString(language())}</p>
          {#if !each.isWhole}<p>{t("archive-broken-off")}</p>{/if}
        </div>
        <IconButton icon="trash" label={t("archive-remove-named", { name: each.name })} caption={t("archive-remove")} {disabled} onclick={() => (doomed = each)} />
      </li>
    {/each}
  </ul>
</details>

{#if doomed}
  <Confirm question={t("archive-remove-question", { name: doomed.name })} icon="trash" action={t("archive-remove")} onconfirm={() => doomed && onremove(doomed.id)} onclose={() => (doomed = undefined)} />
{/if}

<style>
  ul {
    padding: 0.75rem 1rem;
    border-radius: 1.25rem;
  }
  div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
