// Holds the WebAssembly modules to each other, to the binary and to the expected answers.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ask } from "../../src/base/api/client";
import type { Answers, Question } from "../../src/base/api/types";
import { Engine } from "../../src/base/travel/engine";
import { patched } from "../../src/base/travel/patch";
import { cases, inRepository, withoutEnglish } from "../support/data";
import { useEngine } from "./engine";

useEngine();

const built = (file: string) => readFileSync(inRepository(`web/wasm/${file}`));
async function open(name: string) {
  const parts = [`${name}.wasm`, ...(name === "board" ? [] : ["networks.bin"])];
  return Engine.open(await WebAssembly.compile(Buffer.concat(parts.map(built))));
}

/** Time stands still for so many `slices` of work and is then up, so an answer depends on no clock. */
function answer<Q extends Question>(engine: Engine, question: Q, slices = Infinity) {
  let [outcome, taken] = [engine.begin(1, JSON.stringify(question)), 0];
  while (outcome.is === "working") outcome = engine.advance(1, taken++ < slices ? 0 : 1e6);
  expect(outcome).toMatchObject({ is: "answered" });
  return { slices: taken, answer: JSON.parse(outcome.json) as Answers[Q["ask"]] };
}

test("the patch turns the solver into its plain twin", () => {
  expect(built("solver-plain.wasm").equals(patched(built("solver.wasm"), built("plain-patch.bin")))).toBe(true);
});

test("with SIMD and without, the solver takes the same steps to the expected values", async () => {
  const [fast, plain] = [await open("solver"), await open("solver-plain")];
  const seeds = (start = "") => start.split(/[,/]/, 12).reduce((sum, pit) => sum + Number(pit), 0);
  const rows = [...cases("values"), ...cases("middlegames")].filter(
    ([game = "", start]) => !/relay|target|pits=/.test(game) && (process.env.ZERNA_SLOW || seeds(start) <= 30),
  );
  expect(rows.length).toBeGreaterThan(10);
  for (const [game = "", start, value] of rows) {
    const question = { ask: "analyse", line: { game, start, moves: [] } } satisfies Question;
    const found = answer(fast, question);
    expect(found.answer.best.value, `${game} ${start}`).toMatchObject({ seeds: Number(value), exact: true });
    expect(answer(plain, question)).toEqual(found);
  }
});

test.each(["kalah:seeds=7", "oware", "toguz"])("with SIMD and without, the guesses in %s agree", async (game) => {
  const [fast, plain] = [await open("solver"), await open("solver-plain")];
  const moves: string[] = [];
  while (moves.length < 10) {
    const question = {
      ask: "best",
      line: { game, moves },
      level: "perfect",
      seed: 0,
    } satisfies Question;
    const found = answer(fast, question, 5);
    expect(found.answer.exact).toBe(false);
    expect(answer(plain, question, 5)).toEqual(found);
    moves.push(found.answer.move);
  }
});

test("in every game, the modules play as the binary does", async () => {
  const board = await open("board");
  const catalogue = await ask({ ask: "catalogue" });
  expect(answer(board, { ask: "catalogue" }).answer).toEqual(catalogue);
  const described = ["bao", "o-an-quan", "sungka", "congkak:together=on", "selus:rounds=on"];
  for (const game of [...described, "own~Ym9hcmQ~z"])
    expect(board.begin(1, JSON.stringify({ ask: "view", line: { game, moves: [] } })).is, game).toBe("needsSolver");
  const solver = await open("solver");
  const forTwo = catalogue.games.filter(({ players }) => players === 2).map(({ name }) => name);
  for (const game of [...forTwo, ...described]) {
    const module = described.includes(game) ? solver : board;
    const line = { game, moves: [] as string[] };
    for (let seed = 0; seed < 6; seed++) {
      const best = { ask: "best", line, level: 3, seed, timeMs: 60_000 } satisfies Question;
      const { move } = await ask(best);
      expect(answer(module, best).answer.move, game).toBe(move);
      const played = await ask({ ask: "play", line, move });
      expect(withoutEnglish(answer(module, { ask: "play", line, move }).answer)).toEqual(withoutEnglish(played));
      if (!played.view?.turn) break;
      line.moves.push(move);
    }
  }
});

test("a bad question is refused by name, and the module goes on", async () => {
  const board = await open("board");
  for (const text of ["", "{", '{"ask":"ще"}']) {
    const { is, json } = board.begin(1, text);
    expect([is, JSON.parse(json).id]).toEqual(["refused", "api-malformed"]);
  }
  expect(board.begin(1, JSON.stringify({ ask: "prepare", game: "kalah" })).is).toBe("needsSolver");
  expect(answer(board, { ask: "start", game: "kalah" }).answer.turn).toBe("south");
});
