<!-- One line that says whose turn it is and why, with the one button that the moment may need. -->
<script lang="ts">
import type { View } from "../api/types";
import { say, t } from "../i18n/language.svelte";
import { headline } from "../narration/narrator";
import Button from "../ui/Button.svelte";
import Icon from "../ui/Icon.svelte";
import type { Advice } from "./advice.svelte";
import { about, verdict } from "./players";
import type { Session } from "./session.svelte";

interface Props {
  session: Session;
  view: View;
  advice: Advice;
  /** Shows the ending again, once it has been put away. */
  onresult?: () => void;
}

const { session, view, advice, onresult }: Props = $props();
const { game, phase, last } = $derived(session);
const prompt = $derived(phase.is === "moving" ? phase.hand?.prompt : undefined);
const remark = $derived(game.comments.find(({ after }) => after === game.shown)?.text);

const text = $derived.by(() => {
  if (phase.is === "stalled") return say(phase.reason);
  if (phase.is === "choosing") return t("play-which-way");
  if (phase.is === "over" && game.result) return verdict(game, game.result);
  if (!view.turn || phase.is === "lot" || phase.is === "moving") return "";
  const why = last && headline(last.laps, (side) => about(game, side));
  const turn = t(phase.is === "thinking" ? "play-thinking" : "play-turn", about(game, view.turn));
  return [why, turn, remark && t("play-remark", { remark })].filter(Boolean).join(" ");
});
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll a long remark) -->
  <p class={{ quiet: advice.note, remark }} tabindex={remark ? 0 : undefined} data-status>{text}</p>
  {#if advice.note?.icon}<span class="note sign"><Icon name={advice.note.icon} /></span>{/if}
  <p class="note" role="status">{advice.note ? say(advice.note.words) : (prompt ?? "")}</p>
  {#if phase.is === "stalled"}
    <Button icon="again" onclick={() => session.resume()}>{t("ui-retry")}</Button>
  {:else if phase.is === "moving" && phase.laps > 2}
    <Button icon="skip" onclick={() => session.skip()}>{t("play-skip")}</Button>
  {:else if phase.is === "over" && onresult}
    <Button icon="crown" onclick={onresult}>{t("end-result")}</Button>
  {/if}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    flex-direction: var(--status-direction, row);
    justify-content: center;
    min-height: 2.5rem;
    font-size: clamp(0.9375rem, 2.6vmin, 1.2rem);
    font-weight: 750;
    line-height: 1.1;
    text-align: center;
  }
  p {
    padding: 0.15rem 0;
    overflow-wrap: anywhere;
  }
  .remark {
    max-height: 25vh;
    overflow-y: auto;
  }
  .quiet {
    display: none;
  }
  .note {
    color: #ffdd85;
  }
  .sign {
    display: flex;
    margin-right: 0.4rem;
    font-size: 1.3em;
  }
  div :global(button) {
    flex: none;
    min-height: 2.1rem;
    margin-left: 0.5rem;
  }
</style>
