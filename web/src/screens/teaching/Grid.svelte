<!-- Children against lessons or puzzle themes, and the mistakes that they make most. -->
<script lang="ts">
import { gameName } from "../../base/api/catalogue";
import type { Puzzle, Theme } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import { planAddress } from "../../shared/homework/plan";
import { lessons, titleOf } from "../../shared/lessons/course";
import Belt from "../../shared/progress/Belt.svelte";
import { beltAt } from "../../shared/progress/belts";
import { type Child, today } from "../../shared/progress/child";
import { matching } from "../../shared/puzzles/choosing";
import { filterIn, gamesOf, themes } from "../../shared/puzzles/collection";
import Button from "../../shared/ui/Button.svelte";
import Choice from "../../shared/ui/Choice.svelte";
import Panel from "../../shared/ui/Panel.svelte";
import {
  commonMistakes,
  lessonStanding,
  RECENT_DAYS,
  type Standing,
  themeStanding,
  themesById,
  withResults,
} from "./assessment";
import GroupChoice from "./GroupChoice.svelte";
import type { Register } from "./register";

interface Column {
  title: string;
  cell: (child: Child) => { standing: Standing; text?: string };
}

const { register, puzzles }: { register: Register; puzzles: Puzzle[] } = $props();
const SIGNS: Record<Standing, string> = { done: "✓", begun: "…", stuck: "!", untried: "" };
const themeOf = $derived(themesById(puzzles));
const { game } = $derived(filterIn(new URLSearchParams(), puzzles));
let kind = $state<"lessons" | "themes">("lessons");
let group = $state<string | null>(null);
const pupils = $derived(
  register.pupils
    .filter((pupil) => group === null || pupil.group === group)
    .map((pupil) => withResults(pupil, register.given, puzzles)),
);

/** The many lessons of the games that are played today get a column once somebody has begun them. */
const shownLessons = $derived(
  lessons.filter(
    ({ id, tasks }) => tasks.length || pupils.some(({ child }) => lessonStanding(child, id) !== "untried"),
  ),
);

/** So do the themes that the game being played lacks. */
const shownThemes = $derived(
  themes.filter(
    (theme) => gameWith(theme) === game || pupils.some(({ child }) => themeStanding(child, theme, themeOf).tried),
  ),
);

/** The game being played, if it has puzzles of a theme, or else the one that has most. */
function gameWith(theme: Theme): string {
  const count = (game: string) => matching(puzzles, { game, theme, grade: null }).length;
  return count(game) ? game : (gamesOf(puzzles).sort((a, b) => count(b) - count(a))[0] ?? game);
}

const columns = $derived<Record<typeof kind, Column[]>>({
  lessons: shownLessons.map((lesson) => ({
    title: t(titleOf(lesson)),
    cell: (child) => ({ standing: lessonStanding(child, lesson.id) }),
  })),
  themes: shownThemes.map((theme) => ({
    title: t(`theme-${theme}`),
    cell(child) {
      const { standing, solved, tried } = themeStanding(child, theme, themeOf);
      return { standing, text: tried ? `${solved}/${tried}` : "" };
    },
  })),
});

const stuck = $derived(
  pupils.flatMap(({ name, child }) => {
    const on = [...columns.lessons, ...columns.themes].filter(({ cell }) => cell(child).standing === "stuck");
    return on.length ? [{ id: child.id, name, on: on.map(({ title }) => title).join(", ") }] : [];
  }),
);
const mistakes = $derived(commonMistakes(pupils, today()));
</script>

<Panel>
  <div class="row">
    <Choice label={t("teaching-columns")} options={["lessons", "themes"] as const} value={kind} name={(each) => t(`teaching-${each}`)} onchange={(each) => (kind = each)} hideLabel />
    <GroupChoice {register} bind:group />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" role="region" aria-label={t(`teaching-${kind}`)} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col" class="name">{t("progress-name")}</th>
          <th scope="col"><span>{t("belt-title")}</span></th>
          {#each columns[kind] as { title }, index (index)}<th scope="col"><span>{title}</span></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each pupils as { name, child } (child.id)}
          <tr>
            <th scope="row" class="name">{name}</th>
            <td><Belt rank={child.belt} /><span class="unseen">{t("belt-name", { belt: beltAt(child.belt).name })}</span></td>
            {#each columns[kind] as { cell }, index (index)}
              {const { standing, text } = $derived(cell(child))}
              <td class={standing}><span aria-hidden="true">{text && standing === "begun" ? "" : SIGNS[standing]}</span>{text}<span class="unseen"> {t(`teaching-${standing}`)}</span></td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p class="aside">{t(`teaching-${kind}.key`)}</p>
  {#each pupils.filter(({ isUnreadable }) => isUnreadable) as { name, child } (child.id)}<p><b>{name}:</b> {t("card-unreadable")}</p>{/each}
</Panel>

<Panel title={t("teaching-who-stuck")}>
  {#each stuck as { id, name, on } (id)}<p><b>{name}:</b> {on}</p>{:else}<p>{t("teaching-nobody-stuck")}</p>{/each}
</Panel>

<Panel title={t("teaching-mistakes")}>
  {#each mistakes as { theme, pupils, inGames, inPuzzles } (theme)}
    {const game = $derived(gameWith(theme))}
    <div class="row mistake">
      <p>
        <b>{t(`teaching-mistake-${theme}`)}</b>
        {t("teaching-mistake-counts", { children: pupils.length, inGames, inPuzzles })}
        <span class="aside">{pupils.map(({ name }) => name).join(", ")}</span>
      </p>
      <Button icon="pencil" href={planAddress({ puzzles: [{ game, theme, grade: null, count: 5 }] }, t(`theme-${theme}`), register.club)}>
        {t("teaching-practise")}<span class="unseen">: {t(`theme-${theme}`)}, {gameName(game)}</span>
      </Button>
    </div>
  {/each}
  <p class="aside">{t(mistakes.length ? "teaching-mistakes.about" : "teaching-mistakes.none", { days: RECENT_DAYS })}</p>
</Panel>

<style>
  .scroll {
    position: relative;
    max-height: 75vh;
    overflow: auto;
  }
  table {
    border-spacing: 2px;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--cream);
    font-size: 0.8125rem;
    vertical-align: bottom;
  }
  thead span {
    display: inline-block;
    white-space: nowrap;
    writing-mode: vertical-rl;
    transform: rotate(180deg);
  }
  .name {
    position: sticky;
    left: 0;
    z-index: 2;
    min-width: 7rem;
    padding-right: 0.4rem;
    background: var(--cream);
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  thead .name {
    z-index: 3;
  }
  td {
    position: relative;
    min-width: 1.8rem;
    padding: 0.2rem 0.3rem;
    border-radius: 0.4rem;
    font-weight: 800;
    text-align: center;
    white-space: nowrap;
  }
  .untried {
    background: var(--well);
  }
  .begun {
    background: var(--sun);
  }
  .done {
    background: #17734f;
    color: #fff;
  }
  .stuck {
    background: #c22f22;
    color: #fff;
  }
  .mistake p {
    display: grid;
    flex: 1 1 14rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
