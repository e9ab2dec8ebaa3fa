<!-- The teacher's choices, and under them the pages as they will be printed. -->
<script lang="ts">
import { flushSync, untrack } from "svelte";
import { gameName } from "../../base/api/catalogue";
import { ask, reasonOf } from "../../base/api/client";
import type { Puzzle } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import { rename, route } from "../../base/route.svelte";
import GamePicker from "../../shared/library/GamePicker.svelte";
import PaperChoice from "../../shared/print/PaperChoice.svelte";
import PrintPreview from "../../shared/print/PrintPreview.svelte";
import { matching } from "../../shared/puzzles/choosing";
import { filterIn, queryOf, themesFor } from "../../shared/puzzles/collection";
import GameChoice from "../../shared/puzzles/GameChoice.svelte";
import GradeChoice from "../../shared/puzzles/GradeChoice.svelte";
import Button from "../../shared/ui/Button.svelte";
import Choice from "../../shared/ui/Choice.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import Stepper from "../../shared/ui/Stepper.svelte";
import BlankDiagrams from "./BlankDiagrams.svelte";
import { kinds, MOST_PUZZLES, type Options, optionsIn } from "./options";
import PaperBoard from "./PaperBoard.svelte";
import PuzzleSheets from "./PuzzleSheets.svelte";
import { pick, setsIn } from "./picking";
import RuleSheet from "./RuleSheet.svelte";

const { puzzles }: { puzzles: Puzzle[] } = $props();
const options = $state(untrack(() => optionsIn(route().query, puzzles)));
const { kind, game, theme, paper } = $derived(options);
const pool = $derived(matching(puzzles, options));
const picked = $derived(pick(pool, options.count, options.set));
const sets = $derived(setsIn(pool, options.count));
const set = $derived(((options.set - 1) % sets) + 1);
const title = $derived(
  [gameName(game), theme && t(`theme-${theme}`), set > 1 && t("sheet-set", { set })].filter(Boolean).join(" · "),
);

let printed = $state<"puzzles" | "answers">("puzzles");

function chooseKind(kind: Options["kind"]) {
  if (kind === "puzzles") options.game = filterIn(queryOf(options), puzzles).game;
  options.kind = kind;
}

function printPart(part: typeof printed) {
  flushSync(() => (printed = part));
  print();
}

$effect(() => rename(`#/worksheets?${queryOf(options)}`));
</script>

<div class="choices paper">
  <Choice label={t("sheet-kind")} options={kinds} value={kind} name={(kind) => t(`sheet-${kind}`)} onchange={chooseKind} hideLabel />
  {#if kind === "puzzles"}
    <GameChoice {puzzles} bind:game={options.game} />
    <label>
      {t("sheet-theme")}
      <select bind:value={options.theme}>
        {#each [null, ...themesFor(puzzles, options)] as theme (theme)}
          <option value={theme}>
            {t(theme ? `theme-${theme}` : "sheet-all")} ({matching(puzzles, { ...options, theme }).length})
          </option>
        {/each}
      </select>
    </label>
    <GradeChoice bind:grade={options.grade} open={t("sheet-all")} />
    <Stepper label={t("sheet-count")} value={picked.length} min={1} max={Math.min(pool.length, MOST_PUZZLES)} onchange={(count) => (options.count = count)} />
    <Button icon="again" disabled={sets < 2} onclick={() => (options.set = (set % sets) + 1)}>{t("sheet-others")}</Button>
  {:else}
    <GamePicker {game} onchange={(picked) => (options.game = picked)} solitaires hideLabel />
  {/if}
  <PaperChoice bind:paper={options.paper} />
  <Button primary icon="print" disabled={kind === "puzzles" && !picked.length} onclick={() => printPart("puzzles")}>{t("sheet-print")}</Button>
  {#if kind === "puzzles"}
    <Button icon="print" disabled={!picked.length} onclick={() => printPart("answers")}>{t("sheet-print-key")}</Button>
  {/if}
</div>

<p role="status">{kind === "puzzles" && !picked.length ? t("sheet-none") : ""}</p>

<PrintPreview {paper} wide={kind === "board"}>
  {#if kind === "puzzles"}
    <PuzzleSheets {game} {title} puzzles={picked} {printed} />
  {:else if kind === "rules"}
    <RuleSheet {game} />
  {:else}
    {#await ask({ ask: "start", game }) then start}
      {#if kind === "board"}<PaperBoard {start} />{:else}<BlankDiagrams {start} />{/if}
    {:catch error}
      <ErrorMessage reason={reasonOf(error)} />
    {/await}
  {/if}
</PrintPreview>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: end;
    gap: 0.7rem 1.5rem;
    padding: 0.9rem;
    border-radius: 1.4rem;
  }
  label {
    display: grid;
    gap: 0.25rem;
    font-weight: 800;
  }
  select {
    font-weight: 600;
  }
  p {
    text-align: center;
  }
  @media print {
    .choices,
    p {
      display: none;
    }
  }
</style>
