// Generated from crates/api/src/wire by `ZERNA_WRITE_TYPES=1 cargo test -p zerna-api typescript`.

/**
 * The best move. As a hint it has three steps: `reason.idea`, `hole`, then `reason.text`
 * with `reason.line` played out.
 */
export type Advice = {
/**
 * The move.
 */
move: string,
/**
 * Its pit.
 */
hole: number,
/**
 * The mover's value. If it is exact, the move is proved best.
 */
value: Value,
/**
 * Why it is good.
 */
reason: Reason, };

/**
 * The analysis of a position.
 */
export type Analysis = {
/**
 * The best move.
 */
best: Advice,
/**
 * The best line, from that move on. If the value is proved, it may reach the game's end.
 */
line: Array<string>,
/**
 * Every legal move, in rising order. In Igisoro a pit may have several.
 */
moves: Array<MoveValue>,
/**
 * False if time ran out, so that asking with more may turn estimates into proofs.
 */
finished: boolean, };

/**
 * The type of the answer to each question, by its `ask`.
 */
export type Answers = { catalogue: Catalogue, status: Status, start: View, view: View, play: Played, best: Best, hint: Hint, prepare: Preparation, setUp: View, advise: Advice, analyse: Analysis, refute: Refutation, review: Review, puzzles: Array<Puzzle>, puzzleFrom: Puzzle | null, fairStarts: Array<FairStart>, read: Records, write: Written, };

/**
 * An argument of a `Message`. One that is itself a message is translated first.
 */
export type Argument = number | string | Message;

/**
 * The computer's move.
 */
export type Best = {
/**
 * The whole move. A `play` of it never asks for a choice.
 */
move: string,
/**
 * True only when the move is proved best.
 */
exact: boolean, };

/**
 * What can be played.
 */
export type Catalogue = {
/**
 * The games, in the order suggested to a learner.
 */
games: Array<GameEntry>,
/**
 * The formats that records can be written in.
 */
formats: Array<Format>, };

/**
 * A decision in the middle of a move.
 */
export type Choice = {
/**
 * The pit that the next lap is sown from.
 */
hole: number,
/**
 * The seeds in each hole at this moment, for those who skipped the laps.
 */
counts: Array<number>,
/**
 * The ways on that lead to a legal move.
 */
options: Array<ChoiceOption>, };

/**
 * One way on from a `Choice`.
 */
export type ChoiceOption = {
/**
 * What to `play`, with `fromLap` set to the `totalLaps` so far.
 */
move: string,
/**
 * Whether it sows backwards.
 */
backwards: boolean,
/**
 * The hole that gets its first seed.
 */
towards: number,
/**
 * The hole that gets the last seed of that lap.
 */
lands: number, };

/**
 * A remark in a record.
 */
export type Comment = {
/**
 * How many moves come before it.
 */
after: number,
/**
 * The remark.
 */
text: string, };

/**
 * A start that is proved drawn.
 */
export type FairStart = {
/**
 * The position, as a line's `start`.
 */
start: string,
/**
 * The seeds in each hole of the game's layout.
 */
counts: Array<number>, };

/**
 * What sets a pit apart for the whole game.
 */
export type Feature = "corner" | "reversing";

/**
 * A format of records.
 */
export type Format = {
/**
 * Its name in a `write` question.
 */
name: string,
/**
 * The ending of its files' names, without the dot.
 */
extension: string,
/**
 * The names of the games that it can hold.
 */
games: Array<string>, };

/**
 * A game, as a chooser shows it.
 */
export type GameEntry = {
/**
 * Its name in notation. Options follow it as `name:key=value,key=value`.
 */
name: string,
/**
 * 1 or 2.
 */
players: number,
/**
 * Rows of pits.
 */
rows: number,
/**
 * The suggested lowest age.
 */
age: number,
/**
 * The usual length of a game.
 */
minutes: number,
/**
 * Its board, with the default options.
 */
layout: Layout,
/**
 * The seeds in each hole at the start.
 */
counts: Array<number>,
/**
 * The mark that its pits can get, if any.
 */
mark: MarkKind | null,
/**
 * Its options.
 */
options: Array<GameOption>,
/**
 * The largest head start; 0 if the game has none.
 */
maxHeadStart: number,
/**
 * A solitaire's puzzles, easiest first.
 */
solitaires: Array<Solitaire>, };

/**
 * An option of a game. Its value is one of `words`, or a number in `range`.
 */
export type GameOption = {
/**
 * Its name in notation.
 */
key: string,
/**
 * Its value when it is not given; null if another option then takes its place.
 */
default: string | null,
/**
 * The words that it takes.
 */
words: Array<string>,
/**
 * The numbers that it takes.
 */
range: Range | null,
/**
 * Whether it takes a number for each pit, joined by `-`.
 */
list: boolean, };

/**
 * A recorded game.
 */
export type GameRecord = {
/**
 * The game, its start and its moves.
 */
line: Line,
/**
 * Names and values, such as `South`, `North`, `Date` and `Result`, but not `Game` or
 * `Position`. Without a `Result`, that of the board is written.
 */
tags: Array<[string, string]>,
/**
 * Remarks on the moves.
 */
comments: Array<Comment>, };

/**
 * Who won.
 */
export type GameResult = "south" | "north" | "draw" | "won" | "lost";

/**
 * What only a puzzle's solution achieves.
 */
export type Goal = "win" | "draw" | "best";

/**
 * Seeds given to the weaker player.
 */
export type HeadStart = {
/**
 * Who gets them.
 */
player: Side,
/**
 * How many, up to the game's `maxHeadStart`.
 */
seeds: number, };

/**
 * The way on in a solitaire.
 */
export type Hint = { "kind": "play",
/**
 * The move.
 */
move: string,
/**
 * Its pit.
 */
hole: number, } | { "kind": "undo",
/**
 * How many moves to take back.
 */
moves: number, } | { "kind": "unsolvable" } | { "kind": "unknown" };

/**
 * A pit or a store.
 */
export type Hole = {
/**
 * Whose it is.
 */
owner: Side,
/**
 * A pit's number among its owner's, from 1; null for a store.
 */
number: number | null,
/**
 * Its top row in the grid.
 */
row: number,
/**
 * Its column in the grid.
 */
column: number,
/**
 * How many rows it covers.
 */
rowSpan: number,
/**
 * The hole that its owner sows after it; null for a store that is never sown.
 */
next: number | null,
/**
 * What sets it apart for the whole game.
 */
feature: Feature | null, };

/**
 * What a move achieves.
 */
export type IdeaKind = "only" | "extraMove" | "chain" | "capture" | "claim" | "threatMet" | "trap" | "starve" | "runOut" | "win" | "deep";

/**
 * A pit that may not be played.
 */
export type IllegalPit = {
/**
 * Which pit.
 */
hole: number,
/**
 * Why not.
 */
reason: Message, };

/**
 * What kind of move it was.
 */
export type Judgement = "forced" | "best" | "gaveSeeds" | "gaveWin" | "gaveGame";

/**
 * One handful sown, and what follows from its last seed.
 */
export type Lap = {
/**
 * What happens, in order.
 */
steps: Array<Step>,
/**
 * The seeds in each hole after these steps.
 */
counts: Array<number>, };

/**
 * A board as South sees it: a grid with row 0 at the top and column 0 on the left.
 */
export type Layout = {
/**
 * Rows of the grid.
 */
rows: number,
/**
 * Columns of the grid, those of the stores included.
 */
columns: number,
/**
 * Every pit and store. Elsewhere a hole is named by its index in this list.
 */
holes: Array<Hole>,
/**
 * Whether pits may be labelled with letters in place of numbers.
 */
letters: boolean, };

/**
 * The seeds left in one player's pits at the end.
 */
export type Leftover = {
/**
 * Whose pits they lay in.
 */
from: Side,
/**
 * Who was credited with them; null if they count for nobody.
 */
to: Side | null,
/**
 * How many.
 */
seeds: number, };

/**
 * A pit that may be played.
 */
export type LegalPit = {
/**
 * Which pit.
 */
hole: number,
/**
 * What to `play` when it is touched.
 */
move: string,
/**
 * Where the last seed of its first lap lands; null if a choice comes before that.
 */
lands: number | null, };

/**
 * How well the computer plays: 1 to 8, or `"perfect"`.
 */
export type Level = number | "perfect";

/**
 * What one question may ask for. Past these it is refused.
 */
export type Limits = {
/**
 * The size of a question as JSON.
 */
questionBytes: number,
/**
 * The size of a file of records.
 */
recordBytes: number,
/**
 * Games read or written at once.
 */
records: number,
/**
 * Moves in a line.
 */
moves: number,
/**
 * Thinking time.
 */
timeMs: number, };

/**
 * A game in progress. Nothing is kept between questions, so each one carries all of it.
 */
export type Line = {
/**
 * The game with its options, such as `kalah:seeds=6,capture=empty`.
 */
game: string,
/**
 * The position that play began from, if not the game's own start.
 */
start?: string | null,
/**
 * The moves made since.
 */
moves: Array<string>, };

/**
 * A move in the list.
 */
export type MadeMove = {
/**
 * The move in its standard spelling.
 */
move: string,
/**
 * Who made it.
 */
by: Side,
/**
 * The pit that it began from.
 */
hole: number, };

/**
 * A pit that a player has made their own.
 */
export type Mark = {
/**
 * Which pit.
 */
hole: number,
/**
 * Who made the mark.
 */
by: Side,
/**
 * What it is called.
 */
kind: MarkKind, };

/**
 * The kinds of `Mark`.
 */
export type MarkKind = "claim" | "tuzdyk";

/**
 * Something to tell the user in their language. A refused question is answered with one.
 */
export type Message = {
/**
 * The id of a Fluent message in `locales/`.
 */
id: string,
/**
 * Its arguments.
 */
args: { [key in string]: Argument },
/**
 * The whole message in English.
 */
text: string, };

/**
 * A move and its worth to the mover.
 */
export type MoveValue = {
/**
 * The move.
 */
move: string,
/**
 * Its pit.
 */
hole: number,
/**
 * Its value.
 */
value: Value, };

/**
 * How a game ended.
 */
export type Outcome = {
/**
 * Who won.
 */
result: GameResult,
/**
 * Why the game ended.
 */
reason: Message,
/**
 * The seeds that were still in pits, and where they went.
 */
leftovers: Array<Leftover>, };

/**
 * A move, or as much of it as has been chosen. Exactly one of `view` and `choice` is set.
 */
export type Played = {
/**
 * The move in its standard spelling. Once `view` is set, it can be added to the line.
 */
move: string,
/**
 * Who makes it.
 */
by: Side,
/**
 * The laps from `fromLap` on. A long relay comes a few laps at a time.
 */
laps: Array<Lap>,
/**
 * How many laps there are in all. Ask again with `fromLap` for the rest, or skip them.
 */
totalLaps: number,
/**
 * The board after the move.
 */
view: View | null,
/**
 * What must be decided before the move can go on.
 */
choice: Choice | null, };

/**
 * How far the one-time preparation for perfect play has come.
 */
export type Preparation = {
/**
 * Whether nothing is left to do.
 */
ready: boolean,
/**
 * The share that is done, from 0 to 1.
 */
progress: number, };

/**
 * A position with exactly one right move at each of the solver's steps.
 */
export type Puzzle = {
/**
 * The game with its options. With `start`, it names the puzzle for good.
 */
game: string,
/**
 * The position, as a line's `start`.
 */
start: string,
/**
 * The seeds in each hole of the game's layout.
 */
counts: Array<number>,
/**
 * Who is to solve it.
 */
solver: Side,
/**
 * What only the solution achieves.
 */
goal: Goal,
/**
 * What it is about.
 */
theme: Theme,
/**
 * From 1, the easiest, to 5.
 */
grade: number,
/**
 * The solver's value, which is exact.
 */
value: Value,
/**
 * Its `line` is the solver's moves with the replies; it may end with a reply.
 */
solution: Reason, };

/**
 * Everything that can be asked. The answer's type is the member of `Answers` named by `ask`.
 */
export type Question = { "ask": "catalogue" } | { "ask": "status" } | { "ask": "start",
/**
 * The game with its options.
 */
game: string,
/**
 * Who moves first; South if absent.
 */
first?: Side | null,
/**
 * Seeds given to one player before the first move.
 */
headStart?: HeadStart | null, } | { "ask": "view",
/**
 * The game so far.
 */
line: Line, } | { "ask": "play",
/**
 * The game before the move.
 */
line: Line,
/**
 * A `LegalPit`'s move, or one of the options of a `Choice`.
 */
move: string,
/**
 * How many laps to leave out, because they have been shown already.
 */
fromLap?: number | null, } | { "ask": "best",
/**
 * The game so far.
 */
line: Line,
/**
 * How well to play.
 */
level: Level,
/**
 * The same seed, line and level give the same move, unless time runs out first.
 */
seed: number,
/**
 * Think for this long at most, in place of the level's own limit.
 */
timeMs?: number | null, } | { "ask": "hint",
/**
 * The game so far.
 */
line: Line, } | { "ask": "prepare",
/**
 * The game with its options.
 */
game: string, } | { "ask": "setUp",
/**
 * The game with its options.
 */
game: string,
/**
 * The seeds in each hole of the game's layout.
 */
counts: Array<number>,
/**
 * Who is to move.
 */
turn: Side,
/**
 * The marked pits.
 */
marks?: Array<Mark> | null, } | { "ask": "advise",
/**
 * The game so far.
 */
line: Line, } | { "ask": "analyse",
/**
 * The game so far.
 */
line: Line,
/**
 * Think for about this long at most; 30 seconds if absent.
 */
timeMs?: number | null, } | { "ask": "refute",
/**
 * The game before the move.
 */
line: Line,
/**
 * The whole move.
 */
move: string, } | { "ask": "review",
/**
 * The whole game.
 */
line: Line,
/**
 * How many of its moves are still to be judged; all if absent.
 */
upTo?: number | null, } | { "ask": "puzzles" } | { "ask": "puzzleFrom",
/**
 * The game before the learner's mistake.
 */
line: Line, } | { "ask": "fairStarts",
/**
 * The game with its options.
 */
game: string,
/**
 * Who moves first; South if absent.
 */
first?: Side | null, } | { "ask": "read",
/**
 * What to read.
 */
source: Source, } | { "ask": "write",
/**
 * The games.
 */
records: Array<GameRecord>,
/**
 * The name of a `Format` in the catalogue; `zerna` if absent.
 */
format?: string | null, };

/**
 * Whole numbers, both ends included.
 */
export type Range = {
/**
 * The least.
 */
min: number,
/**
 * The greatest.
 */
max: number, };

/**
 * Why a move is good. It is read from playing `line`, so it is true of that line.
 */
export type Reason = {
/**
 * What the move achieves.
 */
kind: IdeaKind,
/**
 * What to look for, without giving the move away.
 */
idea: Message,
/**
 * What "this move" does, in words that fit either player.
 */
text: Message,
/**
 * The move and what follows, to be played out on the board.
 */
line: Array<string>,
/**
 * For `threatMet`, the capture that it stops.
 */
threat: Threat | null, };

/**
 * What a file holds. One faulty game does not lose the others.
 */
export type Records = {
/**
 * The sound games, in order.
 */
records: Array<GameRecord>,
/**
 * What is wrong with each of the others.
 */
faults: Array<Message>, };

/**
 * What follows from a move that was tried.
 */
export type Refutation = {
/**
 * What the move is worth to the player who tried it.
 */
value: Value,
/**
 * The move, and the best use of any extra moves that it earns.
 */
turn: Array<string>,
/**
 * The opponent's best answer, whose line follows `turn`; null if the game ends first.
 */
reply: Reason | null, };

/**
 * Part of a review. Reviews run from the last move backward.
 */
export type Review = {
/**
 * Some moves in a row, in the order of play. There is one at least, if any was asked for.
 */
moves: Array<ReviewedMove>,
/**
 * How many earlier moves are left: ask again with this as `upTo`, until it is 0.
 */
left: number, };

/**
 * One move of a game, judged.
 */
export type ReviewedMove = {
/**
 * How many moves came before it.
 */
index: number,
/**
 * Who made it.
 */
by: Side,
/**
 * The move.
 */
move: string,
/**
 * The best move. When nothing was lost, it may be another that is as good.
 */
best: string,
/**
 * The best move's pit.
 */
bestHole: number,
/**
 * South's value before it, for the graph.
 */
before: Value,
/**
 * South's value after it.
 */
after: Value,
/**
 * The seeds that it gave away; null where only the result is known.
 */
loss: number | null,
/**
 * True when all its figures are proved.
 */
exact: boolean,
/**
 * What kind of move it was.
 */
judgement: Judgement,
/**
 * Why it deserves praise, if it does.
 */
praise: Reason | null,
/**
 * Ranks the moves that changed the result among themselves, and likewise the praised
 * ones: show the heaviest few of each. It is 0 for any other move.
 */
weight: number, };

/**
 * A player. A solitaire has only South.
 */
export type Side = "south" | "north";

/**
 * A puzzle that can be solved.
 */
export type Solitaire = {
/**
 * The game with its options.
 */
game: string,
/**
 * Its pits.
 */
pits: number,
/**
 * The seeds in each.
 */
seeds: number, };

/**
 * Records to read.
 */
export type Source = { "text": string } | { "base64": string };

/**
 * The state of the engine.
 */
export type Status = {
/**
 * Zerna's version.
 */
version: string,
/**
 * Troubles that do not stop play, such as a read-only home folder.
 */
warnings: Array<Message>,
/**
 * What one question may ask for.
 */
limits: Limits, };

/**
 * One thing that happens in a move. Seeds move between holes and the mover's hand.
 */
export type Step = { "kind": "lift",
/**
 * The pit.
 */
hole: number,
/**
 * How many.
 */
seeds: number, } | { "kind": "reverse" } | { "kind": "drop",
/**
 * The hole.
 */
hole: number, } | { "kind": "capture",
/**
 * The pit that they leave.
 */
hole: number,
/**
 * How many.
 */
seeds: number,
/**
 * The store that they go to; null for the hand, to be sown in the next lap.
 */
to: number | null, } | { "kind": "divert",
/**
 * The marked pit.
 */
hole: number,
/**
 * The store, which may be either player's.
 */
to: number, } | { "kind": "spare" } | { "kind": "claim",
/**
 * The new mark.
 */
mark: Mark, } | { "kind": "again" } | { "kind": "pass",
/**
 * Who.
 */
player: Side, } | { "kind": "collect",
/**
 * The pit that they leave.
 */
hole: number,
/**
 * How many.
 */
seeds: number,
/**
 * The store.
 */
to: number, };

/**
 * What a puzzle is about.
 */
export type Theme = "extraMove" | "chain" | "capture" | "threat" | "trap" | "ending" | "quiet";

/**
 * What the opponent would do if it were their turn.
 */
export type Threat = {
/**
 * The same board with the opponent to move, as a line's `start`.
 */
start: string,
/**
 * Their move.
 */
move: string,
/**
 * Its pit.
 */
hole: number, };

/**
 * What a position or a move is worth to one player.
 */
export type Value = {
/**
 * The final lead in seeds; null where only the result is known.
 */
seeds: number | null,
/**
 * 1, 0 or −1: winning, level or losing. A small estimated lead counts as level.
 */
standing: number,
/**
 * True when it is proved. Otherwise it is an estimate, and must be shown as one.
 */
exact: boolean, };

/**
 * All that is needed to draw a game and offer its moves.
 */
export type View = {
/**
 * The game with its options, in its shortest spelling.
 */
game: string,
/**
 * The position in notation.
 */
position: string,
/**
 * The board.
 */
layout: Layout,
/**
 * The seeds in each hole, after any leftovers were collected.
 */
counts: Array<number>,
/**
 * The marked pits.
 */
marks: Array<Mark>,
/**
 * South's score, then North's unless the game is a solitaire.
 */
score: Array<number>,
/**
 * Who is to move; null when the game is over.
 */
turn: Side | null,
/**
 * The pits that may be played, in rising order.
 */
legal: Array<LegalPit>,
/**
 * Every other pit on the board, while the game goes on.
 */
illegal: Array<IllegalPit>,
/**
 * How the game ended.
 */
outcome: Outcome | null,
/**
 * The moves of the line.
 */
moves: Array<MadeMove>, };

/**
 * A file to save.
 */
export type Written = {
/**
 * Its content.
 */
text: string,
/**
 * The ending of its name, without the dot.
 */
extension: string, };
