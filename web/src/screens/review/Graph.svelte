<!-- The near player's value after each move, and a slider over it that chooses a move. -->
<script lang="ts">
import type { ReviewedMove, Side } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import Avatar, { type Face } from "../../shared/ui/Avatar.svelte";
import Icon from "../../shared/ui/Icon.svelte";
import { lookOf } from "./moments";

interface Props {
  /** How many moves the game has; `judged` are its last ones. */
  length: number;
  judged: ReviewedMove[];
  moments: ReviewedMove[];
  near: Side;
  /** The near player, who is ahead above the line, and the far one. */
  faces: Face[];
  /** The chosen move, or `length` for the end of the game. */
  chosen: number;
  description: string;
  onchoose: (index: number) => void;
}

const { length, judged, moments, near, faces, chosen, description, onchoose }: Props = $props();
const id = $props.id();
const values = $derived(judged.flatMap(({ before, after }) => [before, after]));
const inSeeds = $derived(values.some(({ seeds }) => seeds !== null));
const most = $derived(Math.max(6, ...values.map(({ seeds }) => Math.abs(seeds ?? 0))));
/** A proved win or loss with no margin lies at the edge. */
const lead = ({ seeds, standing }: ReviewedMove["before"]) => (near === "south" ? 1 : -1) * (seeds ?? most * standing);

/** Percentages of the graph's size. The chosen move is the step that begins at its index. */
const x = (index: number) => (100 * index) / length;
const y = (value: ReviewedMove["before"]) => 50 - (42 * lead(value)) / most;
const step = ({ index, before, after }: ReviewedMove) => `${x(index)} ${y(before)}L${x(index + 1)} ${y(after)}`;

const line = (exact: boolean) =>
  judged
    .flatMap((move, at) => (move.exact === exact ? `${judged[at - 1]?.exact === exact ? "L" : "M"}${step(move)}` : []))
    .join("");
const area = $derived(judged[0] && `M${x(judged[0].index)} 50L${judged.map(step).join("L")}L100 50Z`);
</script>

<div class="graph">
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <clipPath id="{id}-above"><rect width="100" height="50" /></clipPath>
      <path d={area} fill="#6f7be0" />
      <path d={area} fill="#ffd65c" clip-path="url(#{id}-above)" />
      <path class="level" d="M0 50H100" />
      <path class="value" d={line(true)} />
      <path class="value estimated" d={line(false)} />
    </svg>
    <i style:left="{x(Math.min(chosen + 0.5, length))}%"></i>
    {#each moments as move (move.index)}
      {const { tone, icon } = $derived(lookOf(move))}
      <span class="tone-{tone}" style:left="{x(move.index + 0.5)}%" style:top="{(y(move.before) + y(move.after)) / 2}%">
        <Icon name={icon} />
      </span>
    {/each}
  </div>
  <div class="faces">{#each faces as face (face)}<Avatar {face} />{/each}</div>
  {#if inSeeds && judged.length}<small aria-hidden="true">±{most}</small>{/if}
  <input
    type="range"
    min="0"
    max={length}
    value={chosen}
    aria-label={t("review-graph")}
    aria-valuetext={description}
    oninput={(event) => onchoose(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .graph {
    position: relative;
    flex: 1;
    height: clamp(4rem, 20vh - 3.5rem, 9rem);
    border-radius: 0.9rem;
    background: #0004;
  }
  .plot {
    position: absolute;
    inset: 0.15rem 0.6rem 0.15rem 1.75rem;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .level,
  .value {
    fill: none;
    stroke: #fff;
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .level {
    stroke: #fff6;
    stroke-width: 1;
  }
  .estimated {
    stroke-dasharray: 3 4;
  }
  i {
    position: absolute;
    top: 0;
    bottom: 0;
    width: 3px;
    border-radius: 2px;
    background: #fff;
    box-shadow: 0 0 0 1px #0008;
    translate: -50%;
  }
  span {
    position: absolute;
    display: flex;
    padding: 0.2em;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px #fff;
    font-size: 0.6rem;
    translate: -50% -50%;
  }
  .faces {
    --avatar: 1.25rem;
    position: absolute;
    inset: 0.25rem auto 0.25rem 0.25rem;
    display: grid;
    align-content: space-between;
  }
  small {
    position: absolute;
    top: 50%;
    left: 0.15rem;
    color: var(--soft-ink);
    font-size: 0.65rem;
    translate: 0 -50%;
  }
  input {
    position: absolute;
    inset: 0 0 0 1.25rem;
    width: auto;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .graph:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
</style>
