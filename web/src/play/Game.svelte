<script lang="ts">
import { nameOf } from "../api/catalogue";
import { opponent } from "../api/sides";
import type { View } from "../api/types";
import { isDeep } from "../board/geometry";
import HintButton from "../coach/HintButton.svelte";
import { Hint } from "../coach/hint.svelte";
import { t } from "../i18n/language.svelte";
import Share from "../shelf/Share.svelte";
import IconButton from "../ui/IconButton.svelte";
import { Advice } from "./advice.svelte";
import Commentary from "./Commentary.svelte";
import Ending from "./Ending.svelte";
import GameBoard from "./GameBoard.svelte";
import GameMenu from "./GameMenu.svelte";
import Lot from "./Lot.svelte";
import MoveList from "./MoveList.svelte";
import Plate from "./Plate.svelte";
import Status from "./Status.svelte";
import type { Session } from "./session.svelte";

const { session, view }: { session: Session; view: View } = $props();
const { game, phase } = $derived(session);
const title = $derived(t(`game-${nameOf(view.game)}`));
const alone = $derived(view.score.length === 1);
const advice = new Advice(() => session);
const hint = new Hint(() => session, advice);
/** The scores follow a hint that is played out. */
const shown = $derived((hint.isPlayedOut && hint.stage.at?.view) || view);

$effect(() => {
  if (phase.is === "waiting") return () => hint.stop();
});

let sheet = $state<"menu" | "share" | null>(null);
let endingOpen = $derived(phase.is === "over");
</script>

<svelte:head><title>{title} · Zerna</title></svelte:head>

<main class={{ deep: isDeep(view.layout) }} data-phase={phase.is} data-position={view.position}>
  <h1 class="unseen" tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
  <div class="bar">
    <IconButton icon="home" label={t("ui-home")} href="#/" />
    {#if alone}
      <b>{title}</b>
    {:else}
      <div class={{ turned: game.faceToFace }}><Plate {session} view={shown} side={opponent(game.near)} {advice} /></div>
    {/if}
    <IconButton icon="menu" label={t("play-menu")} onclick={() => (sheet = "menu")} />
  </div>

  <div class={["table", { pretend: hint.isPlayedOut }]}>
    <GameBoard {session} {view} {advice} {hint} label={title} />
    {#if phase.is === "lot"}
      <Lot {game} ondone={() => session.lotShown()} />
    {:else if endingOpen && game.result}
      <Ending {session} {view} result={game.result} onshare={() => (sheet = "share")} onclose={() => (endingOpen = false)} />
    {/if}
  </div>

  <Status {session} {view} {advice} onresult={endingOpen ? undefined : () => (endingOpen = true)} />

  <div class="bar">
    {#if !session.strict}
      <IconButton icon="undo" label={t("play-undo")} disabled={!session.canUndo} onclick={() => session.undo()} />
      <IconButton icon="redo" label={t("play-redo")} disabled={!session.canRedo} onclick={() => session.redo()} />
    {/if}
    <div><Plate {session} view={shown} side={game.near} {advice} /></div>
    {#if !session.strict}<span><HintButton {hint} disabled={phase.is !== "waiting"} /></span>{/if}
  </div>
  <div class="ribbon"><MoveList {session} {view} ribbon /></div>
  <Commentary {session} {view} {hint} />
</main>

{#if sheet === "menu"}
  <GameMenu {session} {view} {title} onshare={() => (sheet = "share")} onclose={() => (sheet = null)} />
{:else if sheet === "share"}
  <Share {game} onclose={() => (sheet = null)} />
{/if}

<style>
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0.4rem clamp(0.5rem, 2vw, 3rem);
    overflow: hidden;
  }
  .bar {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .bar > div,
  b {
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
  }
  b {
    font-size: 1.25rem;
    font-weight: 850;
  }
  .turned {
    transform: rotate(180deg);
  }
  .table {
    position: relative;
    flex: 1;
    min-height: 0;
    margin-top: 0.4rem;
  }
  /* A hint that is played out must not be taken for the game. */
  .pretend {
    border-radius: 1.5rem;
    outline: 0.2rem dashed var(--gold);
    outline-offset: 0.1rem;
  }
  .pretend :global(.wood) {
    filter: saturate(0.35);
  }
  .ribbon {
    display: none;
  }
  @media (min-width: 480px) {
    .bar > span {
      margin-left: 3.25rem;
    }
  }
  @media (min-width: 700px) and (min-height: 640px) {
    .ribbon {
      display: flex;
      justify-content: center;
      height: 2.6rem;
      padding-top: 0.2rem;
      font-size: 0.8rem;
    }
  }
  @media (orientation: landscape) and (max-height: 480px) {
    .deep {
      --status-direction: column;
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) clamp(10rem, 25vw, 13rem);
      column-gap: 0.6rem;
    }
    .deep .table {
      grid-area: 1 / 1 / 4;
      margin: 0;
    }
    .deep .bar {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0.3rem;
    }
    .deep .bar > div {
      flex-basis: 100%;
      order: 1;
    }
    .deep .table ~ .bar > div {
      order: -1;
    }
    .deep .bar > span {
      margin: 0;
    }
  }
</style>
