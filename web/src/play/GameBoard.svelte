<!-- Joins the board to a session: what may be touched, what pointing shows, and what a touch does. -->
<script lang="ts">
import { message } from "../api/door";
import type { View } from "../api/types";
import Board from "../board/Board.svelte";
import type { Cue } from "../board/scene";
import { t } from "../i18n/language.svelte";
import { describeHole } from "../narration/narrator";
import type { Advice } from "./advice.svelte";
import { holeForKey, isForBoard } from "./keys";
import { about } from "./players";
import type { Session } from "./session.svelte";

const { session, view, advice, label }: { session: Session; view: View; advice: Advice; label: string } = $props();
const { game, phase, table } = $derived(session);
const hand = $derived(phase.is === "moving" ? phase.hand : undefined);
let pointed = $state<number | null>(null);

/** A choice in mid-move is offered like any move: by the pit that would get the next seed. */
const offers = $derived.by(() => {
  if (phase.is === "choosing") return phase.choice.options.map((way) => ({ ...way, hole: way.towards }));
  return phase.is === "waiting" ? view.legal : [];
});
const offerAt = (hole: number | null) => offers.find((offer) => offer.hole === hole);

const cues = $derived.by(() => {
  const cues: Cue[] = [...table.cues, ...(hand?.cues ?? [])];
  if (phase.is === "choosing") {
    cues.push(...offers.map(({ hole }): Cue => ({ kind: "way", hole, from: phase.choice.hole })));
  }
  const lands = session.strict ? null : offerAt(pointed)?.lands;
  if (lands != null) cues.push({ kind: "target", hole: lands });
  if (advice.note?.cue) cues.push(advice.note.cue);
  return cues;
});

function ontouch(hole: number) {
  if (hand) return hand.touch(hole);
  const offer = offerAt(hole);
  if (offer) return session.play(offer.move);
  if (phase.is !== "waiting") return;
  const words = view.illegal.find((pit) => pit.hole === hole)?.reason ?? message("play-not-a-pit");
  advice.give({ words, cue: { kind: "refused", hole } }, "refuse");
}

function describe(hole: number): string {
  const way = phase.is === "choosing" ? phase.choice.options.find(({ towards }) => towards === hole) : undefined;
  const offer = offerAt(hole);
  const cast = (side: Parameters<typeof about>[1]) => about(game, side);
  const text = describeHole(view.layout, table, hole, cast, offer && { lands: session.strict ? null : offer.lands });
  return way ? `${t(way.backwards ? "play-backwards" : "play-forwards")}. ${text}` : text;
}

function onkeydown(event: KeyboardEvent) {
  if (!isForBoard(event)) return;
  if (event.key === "Escape") session.skip();
  const hole = holeForKey(event, view.layout, view.turn);
  if (hole !== undefined) ontouch(hole);
}
</script>

<svelte:window {onkeydown} />

<Board
  layout={view.layout}
  scene={table}
  {label}
  near={game.near}
  faceToFace={game.faceToFace}
  {cues}
  controls={{
    offered: hand?.offered ?? offers.map(({ hole }) => hole),
    touchMove: session.strict,
    describe,
    ontouch,
    onpoint: (hole) => (pointed = hole),
  }}
/>
