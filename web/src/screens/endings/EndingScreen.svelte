<!-- `#/ending/oware?seeds=8`, and with `&number=…` one ending that a link can share. -->
<script lang="ts">
import { onMount } from "svelte";
import { gameName } from "../../base/api/catalogue";
import { t } from "../../base/i18n/language.svelte";
import { rename, route } from "../../base/route.svelte";
import ExerciseFrame from "../../shared/exercise/ExerciseFrame.svelte";
import IconButton from "../../shared/ui/IconButton.svelte";
import { Training } from "./training.svelte";

const NUMBERS = 1_000_000;

const { argument: game, query } = route();
const training = new Training();
const anyNumber = () => Math.floor(Math.random() * NUMBERS);

function whole(key: string): number | undefined {
  const text = query.get(key) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

onMount(() => {
  const seeds = whole("seeds") ?? 6;
  training.run(async (signal) => {
    let moves = query.get("moves")?.split("-") ?? [];
    for (let seed = whole("number") ?? anyNumber(); ; [seed, moves] = [anyNumber(), []]) {
      const remember = (played: string[]) =>
        rename(`#/ending/${game}?seeds=${seeds}&number=${seed}${played.length ? `&moves=${played.join("-")}` : ""}`);
      remember(moves);
      await training.playOut({ game, seeds, seed, moves }, remember, signal);
    }
  });
  return () => training.stop();
});
</script>

<ExerciseFrame exercise={training} title={t("endings-title")}>
  {#snippet progress()}
    <p class="aside">{gameName(game)}{#if training.streak}{` · ${t("endings-streak", { count: training.streak })}`}{/if}</p>
  {/snippet}
  {#snippet aid()}
    <IconButton icon="hint" label={t("play-hint")} disabled={training.wait?.for !== "touch"} onclick={() => training.hint()} />
  {/snippet}
</ExerciseFrame>
