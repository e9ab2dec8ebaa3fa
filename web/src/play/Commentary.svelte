<!-- Tells a screen reader all that the eye gets from the board. -->
<script lang="ts">
import { untrack } from "svelte";
import type { View } from "../api/types";
import { pitLabel } from "../board/labels";
import { say, t } from "../i18n/language.svelte";
import { narrate } from "../narration/narrator";
import { about } from "./players";
import type { Session } from "./session.svelte";

const { session, view }: { session: Session; view: View } = $props();
const KEPT = 12;
let lines = $state.raw<{ key: number; text: string }[]>([]);

function tell(text: () => string) {
  untrack(() => {
    lines = [...lines.slice(1 - KEPT), { key: (lines[lines.length - 1]?.key ?? 0) + 1, text: text() }];
  });
}

$effect(() => {
  const { last } = session;
  if (last) tell(() => narrate(view.layout, last.played, last.laps, (side) => about(session.game, side)));
});

$effect(() => {
  const { phase } = session;
  if (phase.is === "stalled") tell(() => say(phase.reason));
  if (phase.is === "choosing") {
    tell(() => {
      const ways = phase.choice.options.map(({ backwards, towards }) =>
        t("tell-way", { way: t(backwards ? "play-backwards" : "play-forwards"), pit: pitLabel(view.layout, towards) }),
      );
      return [t("play-which-way"), ...ways].join(" ");
    });
  }
  if (phase.is === "waiting") tell(() => (view.turn ? t("play-turn", about(session.game, view.turn)) : ""));
});
</script>

<div class="unseen" role="log" aria-label={t("tell-log")}>
  {#each lines as { key, text } (key)}<p>{text}</p>{/each}
</div>
