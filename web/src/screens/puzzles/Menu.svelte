<script lang="ts">
import { untrack } from "svelte";
import type { Puzzle, Theme } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import { rename, route } from "../../base/route.svelte";
import Tiles, { type Tile } from "../../shared/exercise/Tiles.svelte";
import { today } from "../../shared/progress/child";
import { learner } from "../../shared/progress/children.svelte";
import { dueMistakes } from "../../shared/progress/mistakes";
import { gradeFor, idOf, matching } from "../../shared/puzzles/choosing";
import { filterIn, queryOf, themePictures, themes } from "../../shared/puzzles/collection";
import GameChoice from "../../shared/puzzles/GameChoice.svelte";
import GradeChoice from "../../shared/puzzles/GradeChoice.svelte";

const { puzzles }: { puzzles: Puzzle[] } = $props();
const chosen = $state(untrack(() => filterIn(route().query, puzzles)));
const { game, grade } = $derived(chosen);
const solved = $derived(new Set(learner().solved));

$effect(() => rename(`#/puzzles?${queryOf({ game, grade })}`));

const ways = $derived.by((): Tile[] => {
  const note = t("puzzle-grade", { grade: grade ?? gradeFor(learner()) });
  const due = dueMistakes(learner()).length;
  const own: Tile = { href: "#/puzzle/mistakes", picture: "undo", title: t("puzzle-mistakes"), note: String(due) };
  return [
    {
      href: `#/puzzle/next?${queryOf({ game, grade })}`,
      picture: "puzzle",
      title: t("puzzle-solve"),
      note,
      next: true,
    },
    {
      href: `#/puzzle/daily?${queryOf({ game })}`,
      picture: "calendar",
      title: t("puzzle-daily"),
      done: learner().daily === today(),
    },
    { href: `#/endings?game=${game}`, picture: "finish", title: t("puzzle-endings") },
    ...(due ? [own] : []),
  ];
});

function tileOf(theme: Theme): Tile[] {
  const filter = { game, theme, grade };
  const pool = matching(puzzles, filter);
  const [done, all] = [pool.filter((puzzle) => solved.has(idOf(puzzle))).length, pool.length];
  const tile = { href: `#/puzzle/next?${queryOf(filter)}`, picture: themePictures[theme], title: t(`theme-${theme}`) };
  return all ? [{ ...tile, note: t("puzzle-count", { done, all }), done: done === all }] : [];
}
</script>

<GameChoice {puzzles} bind:game={chosen.game} />
<Tiles tiles={ways} wide />
<GradeChoice bind:grade={chosen.grade} open={t("puzzle-suited")} />
<h2>{t("puzzle-themes")}</h2>
<Tiles tiles={themes.flatMap(tileOf)} />

<style>
  h2 {
    margin-bottom: -0.5rem;
    font-size: 1rem;
  }
</style>
