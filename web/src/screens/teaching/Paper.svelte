<!-- A homework on paper: a sheet for each child or one for the class, and the answers as a print of their own. -->
<script lang="ts">
import { untrack } from "svelte";
import { gameName } from "../../base/api/catalogue";
import { ask, reasonOf } from "../../base/api/client";
import type { Puzzle } from "../../base/api/types";
import { say, t } from "../../base/i18n/language.svelte";
import { columnLetter } from "../../shared/board/labels";
import { holeOf } from "../../shared/coach/reasons";
import type { Handout } from "../../shared/homework/handout";
import type { Homework } from "../../shared/homework/homework";
import { homeworkTitle } from "../../shared/homework/naming";
import { lessons, titleOf } from "../../shared/lessons/course";
import Qr from "../../shared/network/Qr.svelte";
import { chunks } from "../../shared/print/chunks";
import Diagram from "../../shared/print/Diagram.svelte";
import PaperChoice from "../../shared/print/PaperChoice.svelte";
import PrintedPage from "../../shared/print/PrintedPage.svelte";
import PrintPreview from "../../shared/print/PrintPreview.svelte";
import type { Paper } from "../../shared/print/paper";
import { idOf, lineOf } from "../../shared/puzzles/choosing";
import { puzzleAt } from "../../shared/puzzles/estimated";
import { isProved, taskOf } from "../../shared/puzzles/task";
import Button from "../../shared/ui/Button.svelte";
import Choice from "../../shared/ui/Choice.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import Loading from "../../shared/ui/Loading.svelte";
import { withResults } from "./assessment";
import { handoutFor, linkTo } from "./handing";
import type { Register } from "./register";
import { homeSite } from "./site.svelte";

const { register, homework, puzzles }: { register: Register; homework: Homework; puzzles: Puzzle[] } = $props();
/** The first page has the QR code too. */
const [ON_FIRST_PAGE, ON_A_PAGE, KEYS_A_PAGE] = [4, 8, 16];
// Taken once, so that the pages do not change while they are being printed.
const [personal, common] = untrack(() => [
  register.pupils
    .filter(({ child }) => register.isSetFor(homework.id, child.id))
    .map((pupil) => ({
      name: `${pupil.name} ${pupil.group}`,
      handout: handoutFor(homework, withResults(pupil, register.given, puzzles), puzzles),
    })),
  [{ name: "", handout: handoutFor(homework, null, puzzles) }],
]);
let whose = $state<"each" | "class">(personal.length ? "each" : "class");
let part = $state<"tasks" | "answers">("tasks");
let paper = $state<Paper>("A4");
const sheets = $derived(whose === "each" ? personal : common);
const positionsOf = ({ homework, own }: Handout) => [...homework.puzzles, ...own];

async function forEachPosition<T>(answer: (id: string) => Promise<T>): Promise<Map<string, T>> {
  const answers = new Map<string, T>();
  for (const id of new Set(sheets.flatMap(({ handout }) => positionsOf(handout)))) answers.set(id, await answer(id));
  return answers;
}

const viewOf = (id: string) => ask({ ask: "view", line: lineOf(id) });

/** A goal other than to win must be told, or another pit might seem as good. */
function goalIn(id: string): string {
  const puzzle = puzzles.find((each) => idOf(each) === id);
  return puzzle && puzzle.goal !== "win" ? say(taskOf(puzzle)) : "";
}

async function answerTo(id: string): Promise<string> {
  const puzzle = puzzles.find((each) => idOf(each) === id) ?? (await puzzleAt(id));
  if (!puzzle) return "–";
  const { layout } = await viewOf(id);
  const right = [...puzzle.solution.line.slice(0, 1), ...puzzle.alternatives];
  const letters = right.map((move) => columnLetter(layout, holeOf(layout, puzzle.solver, move)));
  return `${isProved(puzzle) ? "" : "≈"}${[...new Set(letters)].join("/")}`;
}

/** Goals take the room of a row of two diagrams. */
function pagesOf(items: [number, string][]) {
  const fewer = items.some(([, id]) => goalIn(id)) ? 2 : 0;
  return [items.slice(0, ON_FIRST_PAGE - fewer), ...chunks(items.slice(ON_FIRST_PAGE - fewer), ON_A_PAGE - fewer)];
}
</script>

<div class="choices paper row">
  {#if personal.length}
    <Choice label={t("handout-whose")} options={["each", "class"] as const} value={whose} name={(each) => t(`handout-whose.${each}`)} onchange={(each) => (whose = each)} hideLabel />
  {/if}
  <Choice label={t("sheet-kind")} options={["tasks", "answers"] as const} value={part} name={(each) => t(each === "tasks" ? "handout-tasks" : "sheet-key")} onchange={(each) => (part = each)} hideLabel />
  <PaperChoice bind:paper />
  <Button primary icon="print" onclick={() => print()}>{t("sheet-print")}</Button>
</div>

{#if part === "tasks"}
  {#await forEachPosition(viewOf)}
    <Loading />
  {:then views}
    <PrintPreview {paper} wide={false}>
      {#each sheets as { name, handout }, sheet (sheet)}
        {#each pagesOf([...positionsOf(handout).entries()]) as page, index (index)}
          <PrintedPage title={homeworkTitle(homework)} note={name || `${t("sheet-name")}: ______________`}>
            {#if !index}
              <div class="top">
                <div>
                  <p>{t(homeSite() ? "handout-scan" : "handout-scan.paste")}</p>
                  {#if homework.lessons.length}
                    <p><b>{t("teaching-lessons")}:</b> {lessons.filter(({ id }) => homework.lessons.includes(id)).map((lesson) => t(titleOf(lesson))).join(", ")}</p>
                  {/if}
                  <p>{t("handout-copy-code")}</p>
                  <p class="code">____-____-____-____</p>
                  {#if page.length}<p>{t("handout-on-paper")}</p>{/if}
                </div>
                <Qr text={linkTo(handout, homeSite())} label={t("handout-qr")} />
              </div>
            {/if}
            <div class="puzzles">
              {#each page as [place, id] (id)}
                {const view = $derived(views.get(id))}
                {#if view}
                  <figure>
                    <figcaption><b>{place + 1}.</b> {gameName(view.game)}. {t(`handout-${view.turn}-moves`)} {goalIn(id)} {t("sheet-answer")}: ____</figcaption>
                    <Diagram layout={view.layout} counts={view.counts} marks={view.marks} lettered />
                  </figure>
                {/if}
              {/each}
            </div>
          </PrintedPage>
        {/each}
      {/each}
    </PrintPreview>
  {:catch error}
    <ErrorMessage reason={reasonOf(error)} />
  {/await}
{:else}
  {#await forEachPosition(answerTo)}
    <Loading />
  {:then answers}
    <PrintPreview {paper} wide={false}>
      {#each chunks(homework.mistakes ? sheets : common, KEYS_A_PAGE) as page, index (index)}
        <PrintedPage title={t("sheet-key")} note={homeworkTitle(homework)}>
          {#each page as { name, handout }, row (row)}
            <p data-answers><b>{name}</b> {positionsOf(handout).map((id, place) => `${place + 1}: ${answers.get(id)}`).join(", ")}</p>
          {/each}
        </PrintedPage>
      {/each}
    </PrintPreview>
  {:catch error}
    <ErrorMessage reason={reasonOf(error)} />
  {/await}
{/if}

<style>
  .choices {
    padding: 0.9rem;
    border-radius: 1.4rem;
  }
  .top,
  .puzzles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1em 1.5em;
  }
  .top {
    grid-template-columns: 1fr 19em;
  }
  .top p {
    margin-bottom: 0.6em;
  }
  .code {
    font: 1.9em/1.8 ui-monospace, monospace;
    white-space: nowrap;
  }
  figcaption {
    font-size: 0.85em;
  }
  figure :global(svg) {
    max-height: 11em;
  }
  @media print {
    .choices {
      display: none;
    }
  }
</style>
