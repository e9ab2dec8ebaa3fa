<!-- The best lines, and the controls of the search that finds them. -->
<script lang="ts">
import type { BestLine, Layout, MadeMove, Side } from "../../base/api/types";
import { language, t } from "../../base/i18n/language.svelte";
import { signsOf } from "../../shared/coach/values";
import MoveChips from "../../shared/game/MoveChips.svelte";
import type { Naming } from "../../shared/narration/narrator";
import IconButton from "../../shared/ui/IconButton.svelte";
import { type Evaluation, LINE_COUNTS } from "./evaluation.svelte";

interface Props {
  evaluation: Evaluation;
  layout: Layout;
  near: Side;
  naming: Naming;
  /** How many moves lead to the position. */
  after: number;
  onpick: (moves: MadeMove[]) => void;
}

const { evaluation, layout, near, naming, after, onpick }: Props = $props();
const { lines: found, isStopped, isWaiting } = $derived(evaluation);
const lines = $derived(found?.lines.slice(0, evaluation.count) ?? []);
const tenths = $derived(
  new Intl.NumberFormat(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" }),
);

const progress = $derived.by(() => {
  if (lines.length && lines.every(({ value }) => value.exact)) return t("lines-proved");
  const depth = found?.depth && t("lines-depth", { depth: found.depth });
  const doing = isStopped ? t("lines-stopped") : isWaiting ? t("lines-waiting") : evaluation.preparation?.status;
  return [depth, doing ?? (evaluation.stage && t("analysis-thinking"))].filter(Boolean).join(" · ");
});

function worthOf({ value, hundredths }: BestLine): string {
  if (hundredths !== null) return `≈${tenths.format(hundredths / 100).replace("-", "−")}`;
  return value.seeds === null ? t(`lines-verdict.${["loss", "draw", "win"][value.standing + 1]}`) : signsOf(value);
}
</script>

<section aria-label={t("lines-title")} data-depth={found?.depth}>
  <div class="inline">
    <div class="about">
      <h2>{t("lines-title")}</h2>
      <p class="aside">{progress}</p>
    </div>
    <select aria-label={t("lines-count")} title={t("lines-count")} bind:value={evaluation.count}>
      {#each LINE_COUNTS as count (count)}<option value={count}>{count}</option>{/each}
    </select>
    <IconButton
      icon={isStopped ? "play" : "pause"}
      label={t(isStopped ? "lines-go-on" : "lines-stop")}
      onclick={() => (evaluation.isStopped = !isStopped)}
    />
  </div>
  <div style:min-height="{2.5 * (lines.length || evaluation.count)}rem">
    {#each lines as line, rank (rank)}
      <div class="line">
        <b>{worthOf(line)}</b>
        <MoveChips label={rank ? t("lines-line", { number: rank + 1 }) : t("analysis-best-line")} moves={line.moves} {layout} {near} {naming} {after} solid scrolling onpick={(index) => onpick(line.moves.slice(0, index + 1))} />
      </div>
    {/each}
  </div>
</section>

<style>
  .about {
    flex: 1;
    min-width: 0;
    padding-left: 0.4rem;
  }
  h2 {
    font-size: 0.875rem;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(3.6rem, max-content) minmax(0, 1fr);
    align-items: center;
    height: 2.5rem;
    padding-left: 0.4rem;
    font-size: 0.875rem;
  }
</style>
