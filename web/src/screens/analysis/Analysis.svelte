<script lang="ts">
import { onMount, untrack } from "svelte";
import { gameName } from "../../base/api/catalogue";
import type { Layout, Line, MadeMove, Message, Side, View } from "../../base/api/types";
import { say, t } from "../../base/i18n/language.svelte";
import { go, rename } from "../../base/route.svelte";
import { blankGame, type SavedGame } from "../../base/storage/game";
import { addressOf, saveGame } from "../../base/storage/games";
import { numberOf } from "../../base/storage/packed-tree";
import { type NodeId, nodeAt } from "../../base/storage/tree";
import { Playback } from "../../shared/animation/playback.svelte";
import type { Cue } from "../../shared/board/scene";
import SetUp from "../../shared/coach/SetUp.svelte";
import StudyFrame from "../../shared/coach/StudyFrame.svelte";
import { amount, signsOf, tellValue } from "../../shared/coach/values";
import Notes from "../../shared/game/Notes.svelte";
import PlayBoard from "../../shared/game/PlayBoard.svelte";
import { about, faceOf } from "../../shared/game/players";
import TreeChips from "../../shared/game/TreeChips.svelte";
import { Timeline } from "../../shared/game/timeline.svelte";
import Variations from "../../shared/game/Variations.svelte";
import { tellRound, tellTask } from "../../shared/narration/narrator";
import PlaybackLog from "../../shared/narration/PlaybackLog.svelte";
import { linkTo } from "../../shared/records/link";
import { play } from "../../shared/sound/sound";
import { studyAddress } from "../../shared/study/address";
import { chapterFrom } from "../../shared/study/editing";
import { createStudy } from "../../shared/study/store";
import { playersOf, standing } from "../../shared/study/words";
import Avatar from "../../shared/ui/Avatar.svelte";
import Button from "../../shared/ui/Button.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import IconButton from "../../shared/ui/IconButton.svelte";
import Explorer from "./Explorer.svelte";
import { Evaluation } from "./evaluation.svelte";
import Lines from "./Lines.svelte";
import PlayFrom from "./PlayFrom.svelte";
import SharePosition from "./SharePosition.svelte";

interface Props {
  game: SavedGame;
  at: NodeId;
  layout: Layout;
  /** The game's name in the archive, if it came from there. */
  archived: string | null;
  halfMove: string | null;
  settingUp: boolean;
}

const props: Props = $props();
const opened = untrack(() => ({ ...props }));
const { layout } = opened;
const { near, study } = opened.game;
const { game } = opened.game.tree;
const naming = (side: Side) => about(opened.game, side);
const playback = new Playback();
const timeline = new Timeline(opened.game);
const evaluation = new Evaluation();

let mode = $state<"set-up" | "share" | null>(opened.settingUp ? "set-up" : null);
let refusal = $state.raw<{ hole: number; why: Message } | null>(null);
/** The node on this board. A game that is being played keeps its own meanwhile. */
let at = $state(opened.at);
let halfMove = $state(opened.halfMove);
const view = $derived(playback.at?.view);
const resting = $derived(!playback.busy && !playback.choosing);
const found = $derived(evaluation.found);
/** The line to think about. */
const subject = $derived(resting && mode !== "set-up" && view?.turn ? playback.at?.line : undefined);
let visibility = $state(document.visibilityState);

/** All that a reload needs. A new study, or a game of the archive, is stored only once something has been done in it. */
const address = $derived.by(() => {
  const { id, revision } = timeline.game;
  const query = new URLSearchParams({
    ...(revision ? { id, at: numberOf(at) } : opened.archived && { game: opened.archived, at: numberOf(at) }),
    ...(halfMove && { half: halfMove }),
    ...(mode === "set-up" && { "set-up": "" }),
  });
  return `#/analysis${revision ? "/saved" : opened.archived ? "/archive" : ""}?${query}`.replace(/\?$/, "");
});

/** A pit with several moves shows the best of them. */
const cues = $derived.by(() => {
  const cues: Cue[] = [...playback.scene.cues, ...(refusal ? [{ kind: "refused", hole: refusal.hole } as const] : [])];
  if (!found || !view?.turn) return cues;
  const { moves, best } = found;
  const rising = [...moves].sort((a, b) => amount(a.value) - amount(b.value));
  for (const { hole, value } of new Map(rising.map((move) => [move.hole, move])).values()) {
    const isBest = hole === best.hole || (value.exact && amount(value) === amount(best.value));
    const description = [isBest && t("analysis-best-pit"), tellValue(value, view.turn, naming)]
      .filter(Boolean)
      .join(" ");
    cues.push({
      kind: "tag",
      hole,
      text: signsOf(value),
      description,
      ...(isBest ? { tone: "good", icon: "star" } : {}),
    });
  }
  return cues;
});

const verdict = $derived.by(() => {
  if (refusal) return say(refusal.why);
  if (playback.choosing) return t("play-which-way");
  if (!view?.turn) return view ? standing(view, naming) : "";
  const value = found && tellValue(found.best.value, view.turn, naming);
  return [tellRound(view), tellTask(view), value].filter(Boolean).join(" ");
});

function run(script: (signal: AbortSignal) => Promise<unknown>) {
  refusal = null;
  playback.run(script);
}

function arrive(view: View) {
  [at, halfMove] = [timeline.explore(view), null];
  const { tree, revision } = timeline.game;
  if (study && revision && tree.current !== at) timeline.amend({ tree: { ...tree, current: at } });
}

const show = async (line: Line, signal: AbortSignal) => arrive(await playback.show(line, signal));

/** The move is kept before it is shown. */
const sow = (move: string, signal: AbortSignal) =>
  playback.move(move, signal, undefined, (played) => {
    if (played.view) arrive(played.view);
    else halfMove = played.move;
  });

const jump = (id: NodeId) => run((signal) => show(timeline.line(id), signal));
const make = (move: string) => run((signal) => sow(move, signal));

/** Plays a move from the node on the board, even if another is half made. */
function step(move: string | null) {
  run(async (signal) => {
    await show(timeline.line(at), signal);
    if (move) await sow(move, signal);
  });
}

function takeUp(id: number, line: NodeId) {
  timeline.followed = line;
  jump(id);
}

function followBest(best: MadeMove[]) {
  const line = timeline.line(at);
  run((signal) => show({ ...line, moves: [...line.moves, ...best.map(({ move }) => move)] }, signal));
}

/** A position that was set up is an analysis of its own, so the lines on this board stay as they are. */
function beginAnalysis(line: Line) {
  rename(address.replace(/.set-up=$/, ""));
  go(addressOf(saveGame({ ...blankGame(line), near, study: true, begun: true })));
}

/** The one that was made here, so that a double tap makes no second. */
let studyId: string | undefined;

function makeStudy() {
  studyId ??= createStudy(chapterFrom(timeline.game, playersOf(timeline.game))).id;
  go(studyAddress({ id: studyId }, { mode: "edit", moves: timeline.line(at).moves }));
}

function onrefuse(hole: number, why: Message) {
  refusal = { hole, why };
  play("refuse");
}

$effect(() => {
  if (subject) return () => evaluation.forget();
});

$effect(() => {
  if (subject && visibility === "visible") return evaluation.think(subject);
});

$effect(() => {
  if (view) rename(address);
});

onMount(() => {
  step(opened.halfMove);
  return () => {
    evaluation.close();
    playback.stop();
  };
});
</script>

<svelte:document bind:visibilityState={visibility} />

{#if view && mode === "set-up"}
  <SetUp {view} {near} onclose={() => (mode = null)} ondone={beginAnalysis} />
{:else}
  <StudyFrame title="{t('analysis-title')}: {gameName(game)}" {layout} busy={!view || playback.busy || evaluation.stage === "first"} position={view?.position}>
    {#snippet tools()}
      <IconButton icon="pencil" label={t("analysis-set-up")} onclick={() => (mode = "set-up")} />
      <IconButton icon="link" label={t("saved-share")} caption={t("saved-share-short")} onclick={() => (mode = "share")} />
    {/snippet}

    {#snippet board()}
      {#if view}
        <PlayBoard
          turn={view.turn}
          {view}
          scene={playback.scene}
          {cues}
          label={gameName(game)}
          {near}
          {naming}
          labelled
          wants={playback.busy ? null : (playback.choosing?.choice ?? (view.turn && "move"))}
          onmove={make}
          {onrefuse}
          onskip={() => playback.skip()}
        />
      {/if}
    {/snippet}

    {#snippet under()}
      {const next = $derived(timeline.after(at))}
      <div class="row steps">
        <IconButton
          icon="left"
          label={t("coach-previous")}
          disabled={at === null && !halfMove}
          onclick={() => jump(halfMove || at === null ? at : nodeAt(timeline.tree, at).parent)}
        />
        <Button primary icon="star" disabled={!found} onclick={() => found && make(found.best.move)}>
          {t("analysis-play-best")}
        </Button>
        <IconButton icon="right" label={t("coach-next")} disabled={next === undefined && !playback.busy} onclick={() => (playback.busy ? playback.skip() : next !== undefined && step(nodeAt(timeline.tree, next).move))} />
      </div>
    {/snippet}

    <ErrorMessage reason={playback.failure ?? evaluation.failure} />
    <section class="paper" aria-label={t("analysis-value")}>
      {#if view?.turn}
        <h2><Avatar face={faceOf(opened.game, view.turn)} />{t("play-turn", naming(view.turn))}</h2>
      {/if}
      <p role="status">{verdict}</p>
    </section>

    {#if view?.turn}
      <Lines {evaluation} {layout} {near} {naming} after={view.moves.length} onpick={followBest} />
    {/if}
    {#if timeline.followed !== null}
      <div class="line">
        <h2>{t("play-moves")}</h2>
        <TreeChips label={t("play-moves")} {timeline} {layout} to={timeline.followed} {at} scrolling onpick={jump} />
      </div>
    {/if}
    {#if view}<Explorer {view} {near} disabled={!resting} onpick={make} />{/if}
    <Variations {timeline} {layout} {at} onpick={takeUp} />
    <Notes {timeline} {at} />
    {#if view?.turn && !view.moves.at(-1)?.hidden}<PlayFrom {view} {near} />{/if}
    <Button icon="book" onclick={makeStudy}>{t("study-make")}</Button>
    <Button icon="grid" href="#/archive">{t("archive-title")}</Button>
    <PlaybackLog {playback} {naming} />
  </StudyFrame>
{/if}

{#if view && mode === "share"}
  <SharePosition {view} {near} link={linkTo({ ...timeline.game, tree: { ...timeline.tree, current: at } }, "analysis")} onclose={() => (mode = null)} />
{/if}

<style>
  .steps {
    --primary-size: 1rem;
    flex-wrap: nowrap;
    justify-content: center;
  }
  section {
    --avatar: 1.75rem;
    min-height: 5.6rem;
    padding: 0.6rem 0.9rem;
    border-radius: 1.25rem;
    line-height: 1.25;
  }
  section h2 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-bottom: 0.2rem;
    font-size: 1.1rem;
  }
  .line {
    min-height: 3.8rem;
  }
  .line h2 {
    padding-left: 0.4rem;
    color: var(--soft-ink);
    font-size: 0.875rem;
  }
</style>
