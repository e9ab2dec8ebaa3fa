<!-- A player's picture, name and score. It is lit while it is their turn. -->
<script lang="ts">
import { message } from "../api/door";
import { sides } from "../api/sides";
import type { Side, View } from "../api/types";
import { t } from "../i18n/language.svelte";
import Avatar from "../ui/Avatar.svelte";
import type { Advice } from "./advice.svelte";
import { faceOf, levelName, playerName } from "./players";
import type { Session } from "./session.svelte";
import Timer from "./Timer.svelte";

const { session, view, side, advice }: { session: Session; view: View; side: Side; advice: Advice } = $props();
const { game, phase, proved, preparation } = $derived(session);
const level = $derived(game.seats[side].level);
const active = $derived(view.turn === side && phase.is !== "over" && phase.is !== "lot");
const keepsScore = $derived(view.layout.holes.some(({ number }) => number === null));
</script>

<div class={["plate", { active, paper: active }]} aria-current={active} data-side={side}>
  <span class={["face", { thinking: active && phase.is === "thinking" }]}><Avatar face={faceOf(game, side)} /></span>
  <span class="who">
    <b>{playerName(game, side)}</b>
    {#if level === "perfect" && preparation.told}
      <small>{preparation.told}</small>
    {:else if level === "perfect" && proved !== null}
      <small>{t(proved ? "play-proved" : "play-estimate")}</small>
    {:else if level}
      <small>{levelName(level)}</small>
    {/if}
  </span>
  {#if active && session.strict && phase.is === "waiting"}
    <Timer onlate={() => advice.give({ words: message("play-time") }, "reminder")} />
  {/if}
  {#if keepsScore}<span class="score">{view.score[sides.indexOf(side)]}</span>{/if}
</div>

<style>
  .plate {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: min(11rem, 100%);
    max-width: 22rem;
    height: 2.75rem;
    padding: 0 0.9rem 0 0.3rem;
    border-radius: 2rem;
  }
  .plate:not(.active) {
    background: var(--well);
  }
  .active {
    outline: 0.16rem solid var(--gold);
    box-shadow: 0 0 1.2rem #ffcb5266;
  }
  .face {
    display: flex;
  }
  .thinking {
    animation: ponder 0.7s ease-in-out infinite alternate;
  }
  .who {
    display: grid;
    flex: 1;
    line-height: 1.15;
  }
  b,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-weight: 850;
  }
  small {
    color: var(--soft-ink);
    font-size: 0.75rem;
  }
  .score {
    font-size: 1.4rem;
    font-weight: 900;
  }
  @keyframes ponder {
    from {
      transform: rotate(-9deg);
    }
    to {
      transform: rotate(9deg);
    }
  }
</style>
