<!-- The form for a homework. The address may fill it in, as `planAddress` does. -->
<script lang="ts">
import { untrack } from "svelte";
import type { Puzzle } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import { redirect, route } from "../../base/route.svelte";
import { freshId } from "../../base/storage/game";
import { tidy } from "../../shared/codes/envelope";
import { MOST_TASKS, TITLE_LENGTH } from "../../shared/homework/homework";
import { tasksFor } from "../../shared/homework/plan";
import { homeworkTag } from "../../shared/homework/result";
import { parts, titleOf } from "../../shared/lessons/course";
import { matching } from "../../shared/puzzles/choosing";
import { filterIn, themesFor } from "../../shared/puzzles/collection";
import GameChoice from "../../shared/puzzles/GameChoice.svelte";
import GradeChoice from "../../shared/puzzles/GradeChoice.svelte";
import { Attempt } from "../../shared/ui/attempt.svelte";
import Button from "../../shared/ui/Button.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import Panel from "../../shared/ui/Panel.svelte";
import Stepper from "../../shared/ui/Stepper.svelte";
import GroupChoice from "./GroupChoice.svelte";
import { type Register, teachingAddress } from "./register";

const { register, puzzles }: { register: Register; puzzles: Puzzle[] } = $props();
const { query } = route();
const giving = new Attempt();
const countIn = (text: string | null) => Math.min(Math.max(Math.trunc(Number(text)) || 0, 0), MOST_TASKS);

function setOf(text: string) {
  const [game = "", theme = "", grade = "", count = "4"] = text.split(" ");
  return {
    ...filterIn(
      new URLSearchParams({ game, theme, grade }),
      untrack(() => puzzles),
    ),
    count: countIn(count),
  };
}

let group = $state<string | null>(null);
let title = $state(query.get("title") ?? "");
const plan = $state({
  lessons: query.getAll("lesson"),
  puzzles: query.getAll("puzzles").slice(0, MOST_TASKS).map(setOf),
  mistakes: countIn(query.get("mistakes")),
});
const count = $derived(plan.puzzles.reduce((sum, set) => sum + set.count, plan.lessons.length + plan.mistakes));

function toggle(id: string) {
  plan.lessons = plan.lessons.includes(id) ? plan.lessons.filter((each) => each !== id) : [...plan.lessons, id];
}

/** A result's code must tell this homework from the register's others. */
function unusedId(): string {
  const id = freshId();
  return register.given.some(({ homework }) => homeworkTag(homework.id) === homeworkTag(id)) ? unusedId() : id;
}

/** Made once, so that trying again after a lost answer does not set the homework twice. */
const id = unusedId();

async function give() {
  const order = parts.flatMap(({ lessons }) => lessons.map(({ id }) => id));
  const lessons = [...plan.lessons].sort((a, b) => order.indexOf(a) - order.indexOf(b));
  const used = register.given.flatMap(({ homework }) => homework.puzzles);
  const children = register.pupils.flatMap((pupil) => (group === null || pupil.group === group ? pupil.child.id : []));
  await register.give(
    { id, title: tidy(title, TITLE_LENGTH), ...tasksFor({ ...plan, lessons }, puzzles, used) },
    children,
  );
  redirect(teachingAddress(register, { homework: id }));
}
</script>

<Panel title={t("teaching-new")}>
  <label class="field">{t("teaching-homework-title")}<input type="text" maxlength={TITLE_LENGTH} bind:value={title} /></label>
  <GroupChoice {register} bind:group />
  <h3>{t("teaching-lessons")}</h3>
  {#each parts as { heading, lessons } (heading)}
    <fieldset class="row">
      <legend class="aside">{t(heading)}</legend>
      {#each lessons as lesson (lesson.id)}
        <label class="inline lesson"><input type="checkbox" checked={plan.lessons.includes(lesson.id)} onchange={() => toggle(lesson.id)} />{t(titleOf(lesson))}</label>
      {/each}
    </fieldset>
  {/each}
  <h3>{t("puzzle-all")}</h3>
  {#each plan.puzzles as set, index (set)}
    <div class="row set">
      <GameChoice {puzzles} bind:game={set.game} />
      <select aria-label={t("sheet-theme")} bind:value={set.theme}>
        {#each [null, ...themesFor(puzzles, set)] as theme (theme)}
          <option value={theme}>{t(theme ? `theme-${theme}` : "sheet-all")} ({matching(puzzles, { ...set, theme }).length})</option>
        {/each}
      </select>
      <GradeChoice bind:grade={set.grade} open={t("sheet-all")} />
      <Stepper label={t("sheet-count")} value={set.count} min={1} max={MOST_TASKS} onchange={(count) => (set.count = count)} />
      <Button icon="trash" onclick={() => plan.puzzles.splice(index, 1)}>{t("saved-delete")}</Button>
    </div>
  {/each}
  <div><Button icon="plus" onclick={() => plan.puzzles.push(setOf(""))}>{t("teaching-add-puzzles")}</Button></div>
  <Stepper label={t("teaching-own")} value={plan.mistakes} min={0} max={MOST_TASKS} onchange={(count) => (plan.mistakes = count)} />
  <p class="aside">{t("teaching-own.about")}</p>
  <p role="status">{t("teaching-task-count", { count, most: MOST_TASKS })}</p>
  <ErrorMessage reason={giving.failure} />
  <Button primary icon="send" onclick={() => giving.run(give)}>{t("teaching-give")}</Button>
</Panel>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  .lesson,
  .set {
    padding: 0.6rem;
    border-radius: 0.8rem;
    background: var(--well);
  }
  .lesson input {
    width: 1.3rem;
    height: 1.3rem;
    accent-color: var(--table);
  }
  select {
    max-width: 100%;
  }
</style>
