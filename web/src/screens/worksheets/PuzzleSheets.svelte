<script lang="ts">
import { entryOf } from "../../base/api/catalogue";
import { ask, reasonOf } from "../../base/api/client";
import type { GameEntry, Puzzle } from "../../base/api/types";
import { say, t } from "../../base/i18n/language.svelte";
import { columnLetter } from "../../shared/board/labels";
import { holeOf, withLabels } from "../../shared/coach/reasons";
import { chunks } from "../../shared/print/chunks";
import Diagram from "../../shared/print/Diagram.svelte";
import PrintedPage from "../../shared/print/PrintedPage.svelte";
import Grade from "../../shared/puzzles/Grade.svelte";
import { taskOf } from "../../shared/puzzles/task";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";

interface Props {
  game: string;
  title: string;
  puzzles: Puzzle[];
  /** The answers are a print of their own, so that they cannot come out on the back of the puzzles. */
  printed: "puzzles" | "answers";
}

const { game, title, puzzles, printed }: Props = $props();
/** Unless every goal is to win, each is written under its diagram, and the answers run longer. */
const hasTasks = $derived(puzzles.some(({ goal }) => goal !== "win"));
const [puzzlesAPage, answersAPage] = $derived(hasTasks ? [6, 8] : [8, 12]);
const { layout } = $derived(entryOf(game) as GameEntry);

const hasFlags = (page: { item: Puzzle }[]) => page.some(({ item }) => item.marks?.length);

/** Each page's items, with their numbers. */
function paged<T>(items: T[], size: number) {
  const numbered = items.map((item, index) => ({ item, number: index + 1 }));
  return chunks(numbered, size);
}

async function lettersOf({ start, solver }: Puzzle, line: string[]): Promise<string[]> {
  const { moves } = await ask({ ask: "view", line: { game, start, moves: line } });
  return moves.map(({ hole, by }) => (by === solver ? columnLetter(layout, hole) : `(${columnLetter(layout, hole)})`));
}

async function answerTo(puzzle: Puzzle) {
  const { solution, sequel, solver } = puzzle;
  const [first, ...line] = await lettersOf(puzzle, [...solution.line, ...sequel]);
  const reason = withLabels(solution.text, (move) => columnLetter(layout, holeOf(layout, solver, move)));
  const contrast = await lettersOf(puzzle, solution.contrast);
  return { first, line: line.join(" "), reason, contrast: contrast.join(" ") };
}

const pages = $derived(paged(puzzles, puzzlesAPage));
const answers = $derived(Promise.all(puzzles.map(answerTo)));
</script>

<div class={["part", { unprinted: printed !== "puzzles" }]}>
  {#each pages as page, index (index)}
    <PrintedPage {title} note="Zerna · {index + 1}/{pages.length}">
      <p class="name">{t("sheet-name")}</p>
      <p>{t(hasTasks ? "sheet-task-each" : "sheet-task")}{hasFlags(page) ? ` ${t("sheet-tuzdyk")}` : ""}</p>
      <div class="puzzles">
        {#each page as { item, number } (number)}
          <figure>
            <figcaption><b>{number}</b><Grade grade={item.grade} /><span>{t("sheet-answer")}</span><i></i></figcaption>
            <Diagram {layout} counts={item.counts} marks={item.marks ?? []} lettered />
            {#if hasTasks}<p class="task">{say(taskOf(item))}</p>{/if}
          </figure>
        {/each}
      </div>
    </PrintedPage>
  {/each}
</div>
<div class={["part", { unprinted: printed !== "answers" }]}>
  {#await answers then answers}
    {#each paged(answers, answersAPage) as page, index (index)}
      <PrintedPage title={t("sheet-key")} note={title}>
        <p>{t("sheet-key-about")}</p>
        <table>
          <tbody>
            {#each page as { item, number } (number)}
              <tr><th scope="row">{number}</th><td class="first">{item.first}</td><td class="line">{item.line}</td><td>{say(item.reason)} {item.contrast && t("sheet-key-contrast", { line: item.contrast })}</td></tr>
            {/each}
          </tbody>
        </table>
      </PrintedPage>
    {/each}
  {:catch error}
    <ErrorMessage reason={reasonOf(error)} />
  {/await}
</div>

<style>
  .part {
    display: grid;
    gap: 1rem;
  }
  @media print {
    .part {
      display: block;
    }
    .unprinted {
      display: none;
    }
  }
  .name {
    width: 60%;
    margin: 1.2em 0 0.7em;
    border-bottom: 0.06em solid;
  }
  .puzzles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.9em 1.5em;
    margin-top: 0.8em;
  }
  .task {
    margin-top: 0.3em;
  }
  figcaption {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin-bottom: 0.35em;
  }
  b {
    font-size: 1.4em;
    font-weight: 900;
  }
  span {
    margin-left: auto;
  }
  i {
    width: 2.6em;
    height: 2.1em;
    border: 0.07em solid;
    border-radius: 0.3em;
  }
  table {
    width: 100%;
    margin-top: 0.6em;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.35em 0.5em;
    border-top: 0.06em solid;
    text-align: left;
  }
  .first {
    font-size: 1.4em;
    font-weight: 900;
  }
  .line {
    width: 15em;
  }
</style>
