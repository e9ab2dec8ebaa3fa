<!-- The moves that were played in a position, and how they scored. -->
<script lang="ts">
import type { Side, View } from "../../base/api/types";
import { language, t } from "../../base/i18n/language.svelte";
import { moveLabel } from "../board/labels";
import { type Found, scoreOf, sum } from "./search";

interface Props {
  moves: Found["moves"];
  view: View;
  mover: Side;
  near: Side;
  onpick: (move: string) => void;
}

const { moves, view, mover, near, onpick }: Props = $props();
const percent = $derived(new Intl.NumberFormat(language(), { style: "percent" }));

/** A move's letters say which way it goes, and its pit is that of the move without them. */
function labelOf(move: string): string {
  const hole = view.legal.find((pit) => pit.move === move.replace(/[fr]+$/, ""))?.hole;
  return hole === undefined && /\d/.test(move) ? move : moveLabel(view.layout, { move, hole: hole ?? 0 });
}
</script>

<table aria-label={t("archive-played")}>
  <thead class="aside">
    <tr>
      <th scope="col">{t("archive-move")}</th>
      <th scope="col">{t("archive-games")}</th>
      <th scope="col" class="wide">{t("archive-results")}</th>
      <th scope="col">{t("archive-score")}</th>
    </tr>
  </thead>
  <tbody>
    {#each moves as { move, tally } (move)}
      {const [south, drawn, north] = $derived(tally)}
      {const [won, lost] = $derived(mover === "south" ? [south, north] : [north, south])}
      {const score = $derived(scoreOf(tally, mover))}
      <tr>
        <th scope="row"><button type="button" class={{ far: mover !== near }} onclick={() => onpick(move)}>{labelOf(move)}</button></th>
        <td>{sum(tally).toLocaleString(language())}</td>
        <td>
          <div class="bar" role="img" aria-label={t("archive-tally", { won, drawn, lost })} title={t("archive-tally", { won, drawn, lost })}>
            {#each Object.entries({ won, drawn, lost }) as [kind, count] (kind)}
              {const share = $derived(count / (won + drawn + lost))}
              {#if count}<span class={kind} style:flex={share}>{share >= 0.2 ? percent.format(share) : ""}</span>{/if}
            {/each}
          </div>
        </td>
        <td><b>{score === undefined ? "–" : percent.format(score)}</b></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0.3rem 0.2rem;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
  thead th {
    font-weight: 600;
    line-height: 1.1;
  }
  td {
    white-space: nowrap;
  }
  .wide {
    width: 100%;
  }
  button {
    min-width: 2em;
    height: 2em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--sun);
    color: var(--brown);
    font-weight: 850;
  }
  .far {
    border-radius: 0.5em;
    background: #3f4bb0;
    color: #fff;
  }
  .bar {
    display: flex;
    height: 1.4rem;
    overflow: hidden;
    border-radius: 0.4rem;
    color: #fff;
    font-size: 0.75rem;
    line-height: 1.4rem;
  }
  .bar span {
    min-width: 0;
    overflow: hidden;
  }
  .won {
    background: #17734f;
  }
  .drawn {
    background: #d9cdb8;
    color: var(--brown);
  }
  .lost {
    background: #c22f22;
  }
</style>
