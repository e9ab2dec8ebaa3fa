<!-- Who won, why the game ended, where the leftovers went, and what to do next. -->
<script lang="ts">
import { onMount } from "svelte";
import { entryOf } from "../api/catalogue";
import { opponent, sides } from "../api/sides";
import type { GameResult, Leftover, View } from "../api/types";
import { say, t } from "../i18n/language.svelte";
import { play } from "../sound/sound";
import Avatar from "../ui/Avatar.svelte";
import { Attempt } from "../ui/attempt.svelte";
import Button from "../ui/Button.svelte";
import Fault from "../ui/Fault.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import { begin, changeSides, termsOf } from "./begin";
import Card from "./Card.svelte";
import { about, faceOf, playerName, verdict } from "./players";
import type { Session } from "./session.svelte";

interface Props {
  session: Session;
  view: View;
  result: GameResult;
  onshare: () => void;
  onclose: () => void;
}

const { session, view, result, onshare, onclose }: Props = $props();
const game = $derived(session.game);
const alone = $derived(view.score.length === 1);
const winner = $derived(result === "won" ? "south" : sides.find((side) => side === result));
const starting = new Attempt();

const reason = $derived.by(() => {
  if (view.outcome) return say(view.outcome.reason);
  return game.declared === "resigned" && winner ? t("end-resigned", about(game, opponent(winner))) : t("end-recorded");
});

const nextPuzzle = $derived.by(() => {
  const puzzles = entryOf(view.game)?.solitaires ?? [];
  const solved = puzzles.findIndex((puzzle) => puzzle.game === view.game);
  return result === "won" && solved >= 0 ? puzzles[solved + 1]?.game : undefined;
});

const leftover = ({ from, to, seeds }: Leftover) =>
  t(to ? (to === from ? "end-leftovers-own" : "end-leftovers-taken") : "end-leftovers-nobody", {
    count: seeds,
    ...about(game, to ?? from),
  });

function again() {
  const terms = alone ? termsOf(game) : changeSides(termsOf(game));
  starting.run(() => (nextPuzzle ? begin(nextPuzzle, terms) : begin(view.game, terms, game.line.start)));
}

onMount(() => session.last && play(result === "lost" ? "reminder" : "end"));
</script>

<Card label={[verdict(game, result), reason].join(" ")}>
  <h2>{verdict(game, result)}</h2>
  <div class="players">
    {#each alone ? [game.near] : [game.near, opponent(game.near)] as side (side)}
      <span class={["player", { winner: side === winner }]}>
        <span class="crown"><Icon name="crown" /></span>
        <Avatar face={faceOf(game, side)} />
      </span>
      {#if view.score.some(Boolean)}
        <b><span class="unseen">{playerName(game, side)}</span> {view.score[sides.indexOf(side)]}</b>
      {/if}
    {/each}
  </div>
  <p>{[reason, ...(view.outcome?.leftovers.filter(({ seeds }) => seeds).map(leftover) ?? [])].join(" ")}</p>
  <Fault reason={starting.trouble} />
  <Button primary icon={nextPuzzle ? "play" : "again"} onclick={again}>
    {t(nextPuzzle ? "end-next" : alone ? "ui-retry" : "end-rematch")}
  </Button>
  <div class="row">
    {#if !alone && game.line.moves.length}<Button icon="graph" href="#/review/{game.id}">{t("review-title")}</Button>{/if}
    <IconButton icon="play" label={t("end-watch")} onclick={() => session.rewind(0, true)} />
    <IconButton icon="link" label={t("shelf-share")} onclick={onshare} />
    <IconButton icon="close" label={t("end-look")} onclick={onclose} />
  </div>
</Card>

<style>
  h2 {
    font-size: 1.45rem;
  }
  .players {
    --avatar: 3rem;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-top: 0.6rem;
  }
  .player {
    position: relative;
    display: flex;
  }
  .player:nth-of-type(2) {
    order: 1;
  }
  .crown {
    position: absolute;
    top: -0.95rem;
    left: 0.75rem;
    display: none;
    color: #d98a00;
    font-size: 1.1rem;
    transform: rotate(10deg);
  }
  .winner .crown {
    display: flex;
  }
  b {
    font-size: 2rem;
    font-weight: 900;
  }
  b:nth-of-type(2)::before {
    content: ":";
    margin-right: 0.1rem;
  }
  p {
    font-size: 0.9375rem;
    line-height: 1.25;
  }
  .row {
    flex-wrap: nowrap;
    gap: 0.3rem;
    margin-top: 0.2rem;
    overflow-wrap: normal;
  }
</style>
