<script lang="ts">
import type { MadeMove, View } from "../api/types";
import { pitLabel } from "../board/labels";
import { t } from "../i18n/language.svelte";
import { playerName } from "./players";
import type { Session } from "./session.svelte";

interface Props {
  session: Session;
  view: View;
  /** One line that scrolls, in place of several. */
  ribbon?: boolean;
  onpick?: () => void;
}

const { session, view, ribbon = false, onpick }: Props = $props();
const { game, timeline } = $derived(session);
const current = $derived(game.shown - 1);
let list: HTMLElement;

const label = ({ move, hole }: MadeMove) => move.replace(/^\d+/, pitLabel(view.layout, hole));

function pick(index: number) {
  if (session.strict) return;
  session.replay(index);
  onpick?.();
}

function onkeydown(event: KeyboardEvent, index: number) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) list.children[index + step]?.querySelector("button")?.focus();
}

$effect(() => {
  const item = list.children[current];
  if (item instanceof HTMLElement) list.scrollTo(item.offsetLeft - list.clientWidth / 2, item.offsetTop);
});
</script>

<ol bind:this={list} class={{ ribbon }} aria-label={t("play-moves")}>
  {#each timeline.made as made, index (index)}
    <li>
      <button
        type="button"
        class={{ far: made.by !== game.near, undone: index > current }}
        tabindex={index === Math.max(current, 0) ? 0 : -1}
        aria-current={index === current}
        aria-disabled={session.strict}
        aria-label={t("play-move", { number: index + 1, name: playerName(game, made.by), move: label(made) })}
        onclick={() => pick(index)}
        onkeydown={(event) => onkeydown(event, index)}
      >
        {label(made)}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    max-height: 7.5rem;
    padding: 0.4rem;
    overflow: auto;
    list-style: none;
  }
  .ribbon {
    flex-wrap: nowrap;
    width: fit-content;
    max-width: 100%;
    margin: 0.2rem auto 0;
    font-size: 0.8rem;
    scrollbar-width: none;
  }
  button {
    min-width: 2em;
    height: 2em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--sun);
    color: var(--brown);
    font-weight: 850;
    line-height: 1;
  }
  .far {
    border-radius: 0.5em;
    background: #3f4bb0;
    color: #fff;
  }
  .undone {
    border: 1px dashed;
    background: none;
    color: var(--soft-ink);
  }
  [aria-current="true"] {
    box-shadow: 0 0 0 0.16rem var(--ink);
  }
</style>
