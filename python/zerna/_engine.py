"""Questions about one position or one game."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from numpy.typing import ArrayLike

from zerna import _zerna
from zerna._arguments import AnyGame, Level, random_seed, whole
from zerna._zerna import Board, Position, Record

Unit: TypeAlias = Literal["seeds", "result"]


@dataclass(frozen=True)
class Solution:
    """A solved position. All of it is proved.

    Attributes:
        value: In Kalah, Classic and Avalanche, the mover's final lead in seeds when both play
            perfectly to the last seed. In other games, 1, 0 or -1 for a win, a draw or a loss.
        best: The lowest-numbered move that reaches it.
        line: Perfect play from `best` to the end of the game.
        moves: Each legal move's value, if `all_moves` asked for them.
    """

    value: int
    best: str
    line: list[str]
    moves: dict[str, int] | None


@dataclass(frozen=True)
class Choice:
    """The computer's move, which is `exact` only when it is proved that none is better."""

    move: str
    exact: bool


@dataclass(frozen=True)
class Exact:
    """A proved figure: in seeds, or as a result, where 1 is a win, 0 a draw and -1 a loss."""

    value: int
    unit: Unit


@dataclass(frozen=True)
class Estimate:
    """A figure that is not proved. It has no `value`, so it cannot pass for an `Exact`."""

    estimate: int
    unit: Unit


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a game, judged.

    Attributes:
        move: What was played.
        by: SOUTH or NORTH.
        best: The best move.
        before: That player's value before it.
        after: Their value after it.
        loss: What it gave away.
        judgement: What kind of move it was; a guess if `loss` is an `Estimate`.
    """

    move: str
    by: int
    best: str
    before: Exact | Estimate
    after: Exact | Estimate
    loss: Exact | Estimate
    judgement: Literal["forced", "best", "gave-seeds", "gave-win", "gave-game"]


def solve(
    game: AnyGame | Position | Board,
    position: Position | Board | str | ArrayLike | None = None,
    *,
    all_moves: bool = False,
    time: float | None = None,
    progress: bool = False,
) -> Solution:
    """Prove the value of a position, or of the game's start.

    A `Position` or a `Board` knows its game, and may be given alone. With a board, its earlier
    moves count towards repetition.

    Args:
        all_moves: Also find the value of every legal move.
        time: The most seconds to take. By default Kalah has no limit, and most games a minute.
        progress: Show what is proved so far, on standard error.

    Raises:
        ValueError: If the game or the position cannot be read, or the game is over.
        UnsolvedError: If there is no proof in time.
    """
    value, line, moves = _zerna.solve(game, position, bool(all_moves), time, bool(progress))
    return Solution(value, line[0], line, dict(moves) if all_moves else None)


def best_move(
    position: Position | Board,
    level: Level = "perfect",
    *,
    seed: int | None = None,
    time: float | None = None,
    progress: bool = False,
) -> Choice:
    """The computer's move at a level from 1 to 8, or "perfect".

    Args:
        seed: The same one gives the same move at levels 1 to 8, unless `time` runs out.
        time: The most seconds to think. Perfect first prepares its table, however short this is.
        progress: Show how far it has come, on standard error.
    """
    return Choice(*_zerna.best_move(position, level, random_seed(seed), time, bool(progress)))


def review(game: Board | Record, *, progress: bool = False) -> list[ReviewedMove]:
    """Judge each move of a game, in order: exactly where that is feasible, and else by estimate."""

    def figure(amount: int, unit: Unit, is_exact: bool) -> Exact | Estimate:
        return Exact(amount, unit) if is_exact else Estimate(amount, unit)

    if not isinstance(game, Board | Record):
        raise TypeError(f"a review is of a Board or a Record, not {type(game).__name__}")
    judged = _zerna.review(game.board if isinstance(game, Record) else game, bool(progress))
    return [
        ReviewedMove(move, by, best, figure(*before), figure(*after), figure(*loss), judgement)
        for move, by, best, (before, after, loss), judgement in judged
    ]


def configure(*, threads: int | None = None, memory: int | None = None) -> None:
    """Limit what this process may use from now on, and forget the tables that it holds in memory.

    Args:
        threads: By default, one for each core.
        memory: In bytes. By default, half of what is free.
    """
    _zerna.configure(
        None if threads is None else whole("threads", threads, 1, 1024),
        None if memory is None else whole("memory, in bytes,", memory, 32 << 20, 1 << 50),
    )
