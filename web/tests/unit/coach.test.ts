// Which moves lead a review and come back as puzzles, and how values and reasons are worded.
import { beforeAll, expect, test } from "vitest";
import { message } from "../../src/base/api/client";
import type { Analysis, Judgement, ReviewedMove, Side, Value } from "../../src/base/api/types";
import { useMessages } from "../../src/base/i18n/language.svelte";
import { judged } from "../../src/screens/analysis/judged";
import { losingMove, momentsOf, practiceOf, tagsOf } from "../../src/screens/review/moments";
import { withLabels } from "../../src/shared/coach/reasons";
import { tellValue } from "../../src/shared/coach/values";
import { sunAndMoon } from "../../src/shared/narration/naming";

beforeAll(() => useMessages("coach"));

const value = (seeds: number, own: Partial<Value> = {}): Value => ({
  seeds,
  standing: Math.sign(seeds),
  exact: true,
  toLastSeed: false,
  ...own,
});

/** A review in which South begins, the players alternate, and South's value runs through `leads`. */
function review(leads: number[], exact = true): ReviewedMove[] {
  return leads.slice(1).map((lead, index) => {
    const by: Side = index % 2 ? "north" : "south";
    const [before, after] = [value(leads[index] ?? 0, { exact }), value(lead, { exact })];
    const [was = 0, is = 0] = [leads[index] ?? 0, lead].map((seeds) => (by === "south" ? seeds : -seeds));
    const judgement: Judgement = was === is ? "best" : was >= 0 && is < 0 ? "gaveGame" : "gaveSeeds";
    const [loss, weight] = [was - is, judgement === "gaveGame" ? was - is : 0];
    const moves = { move: "1", best: "4", bestHole: 3, alsoBest: [{ move: "6", by, hole: 5 }] };
    return { index, by, before, after, loss, exact, judgement, praise: null, weight, ...moves };
  });
}

const indices = (moves: { index: number }[]) => moves.map(({ index }) => index);
/** South throws the game away four times, and the last, cheapest time it does not come back. */
const SEESAW = [8, -8, 10, -10, 12, -12, 1, -1, -1, -9];

test("the move that lost the game for good leads, and is practised, though others cost more", () => {
  const moves = review(SEESAW);
  expect(indices(momentsOf(moves, ["south"]))).toEqual([6, 2, 4]);
  expect(momentsOf(moves)[0]?.index).toBe(6);
  expect(practiceOf(moves, "south")).toEqual([6, 4, 2].map((index) => ({ index, lostGame: index === 6 })));
  expect(practiceOf(moves, "north").some(({ lostGame }) => lostGame)).toBe(false);
});

test("of estimated mistakes, only the losing one is practised", () => {
  expect(practiceOf(review(SEESAW, false), "south")).toEqual([{ index: 6, lostGame: true }]);
});

test("a blind choice is neither blamed for a loss nor practised", () => {
  const moves = review([-1, -20, -20, -23], false).map((move) => ({ ...move, blind: move.index < 2 }));
  expect(practiceOf(moves, "south")).toEqual([{ index: 2, lostGame: true }]);
  expect(indices(momentsOf(moves))).toEqual([2]);
});

test("no move lost a draw, or a game that was lost from its start", () => {
  expect(losingMove(review([2, -2, 0]))).toBeUndefined();
  expect(losingMove(review([-2, -6, -6]))).toBeUndefined();
});

test("every best pit is ticked", () => {
  const tags = review([2, -2]).flatMap((move) => tagsOf(move, { move: "1", by: "south", hole: 0 }));
  expect(tags.slice(1)).toMatchObject([3, 5].map((hole) => ({ hole, icon: "check" })));
});

test("the words agree with the figure and with the board", () => {
  const tell = (worth: Value) => tellValue(worth, "south", sunAndMoon("south"));
  expect(tell(value(9, { exact: false, standing: 0 }))).toMatch(/Sun is about 9 seeds ahead\. Either side can/);
  expect(tell(value(0, { exact: false }))).toMatch(/about level/);
  expect(tell(value(-10))).toBe("With best play Moon wins by 10 seeds.");
  expect(tell(value(-10, { toLastSeed: true }))).toMatch(
    /^With best play Moon wins\. .* would be 10, but the game stops/,
  );
});

test("a pit gets its label however deep the words name it", () => {
  const lost = (pit: string) => message("reason-lost", { reason: message("reason-margin", { pit, seeds: 4 }) });
  expect(withLabels(lost("4"), () => "d").args).toMatchObject({ reason: { args: { pit: "d", seeds: 4 } } });
});

test("the deep search corrects the pits' estimates, and never their proofs", () => {
  const guess = (seeds: number) => value(seeds, { exact: false });
  const moves = [guess(9), guess(1), value(-2), guess(0), guess(-7)].map((value, hole) => ({
    move: `${hole + 1}`,
    hole,
    value,
  }));
  const analysis = { best: moves[0], moves } as Analysis;
  const line = (move: string, value: Value) => ({
    moves: [{ move, by: "south" as const, hole: 0 }],
    value,
    hundredths: null,
  });
  const found = judged(analysis, [line("2", guess(3)), line("3", guess(2)), line("4", value(-3))]);
  expect(found.best.move).toBe("2");
  expect(found.moves.map(({ value }) => value)).toEqual([guess(-3), guess(3), value(-2), value(-3), guess(-7)]);
  expect(judged(analysis, [])).toEqual({ best: moves[0], moves });
});
