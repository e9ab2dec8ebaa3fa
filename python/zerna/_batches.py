"""Many positions at once, as NumPy arrays."""

from collections.abc import Iterable
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from zerna import _zerna
from zerna._arguments import AnyGame, random_seed, whole
from zerna._zerna import Board, Game, Position

_NO_MOVE = np.iinfo(np.int16).min
_MOST_MOVES = 10_000


@overload
def solve_many(
    game: AnyGame,
    positions: ArrayLike | Iterable[Position | str],
    *,
    all_moves: Literal[False] = False,
    time: float | None = None,
    progress: bool = False,
) -> NDArray[np.int16]: ...
@overload
def solve_many(
    game: AnyGame,
    positions: ArrayLike | Iterable[Position | str],
    *,
    all_moves: Literal[True],
    time: float | None = None,
    progress: bool = False,
) -> "np.ma.MaskedArray[Any, np.dtype[np.int16]]": ...
def solve_many(
    game: AnyGame,
    positions: Any,
    *,
    all_moves: bool = False,
    time: float | None = None,
    progress: bool = False,
) -> NDArray[np.int16]:
    """Prove the values of many positions, on all cores.

    Args:
        positions: An array with a row for each, as `sample` and `Position.array` give: the mover's
            pits and store, then the opponent's. Or a list of positions, or of their texts.
        all_moves: Give a column for each of `Game.actions`, masked where it is not legal.
            `filled()` gives a plain array, with -32768 there.
        time: The most seconds for each position.
        progress: Show how many are done, on standard error.

    Returns:
        The values, as `solve` defines them. A row is played to the last seed, even past a
        majority, and one with no move left has its final value.

    Raises:
        ValueError: For a bad position, which it names, before anything is searched.
        UnsolvedError: If one of them has no proof in time.
    """
    game, options = Game(game), (bool(all_moves), time, bool(progress))
    if isinstance(positions, str | Position | Board):
        raise TypeError("positions is a list or an array; for one position, use solve")
    if not hasattr(positions, "__array__"):
        positions = list(positions)
    is_table = getattr(positions, "ndim", 1) > 1
    if is_table or not all(isinstance(each, str | Position | Board) for each in positions[:1]):
        labels = _zerna.label_rows(game, _rows(positions), options)
    else:
        labels = _zerna.label_positions(game, list(positions), options)
    if not all_moves:
        return labels[:, 0]
    return np.ma.MaskedArray(labels, labels == _NO_MOVE, fill_value=_NO_MOVE)


def _rows(positions: ArrayLike) -> NDArray[np.int16]:
    given = np.asarray(positions)
    if given.ndim != 2:
        raise ValueError(f"positions has the shape {given.shape}; give a row for each position")
    if given.dtype.kind not in "iuf":
        raise TypeError(f"positions holds {given.dtype}; give numbers of seeds")
    with np.errstate(invalid="ignore"):
        rows = np.require(given, np.int16, ["C", "A"])
    if given.dtype != np.int16 and not np.array_equal(rows, given):
        row, column = np.argwhere(rows != given)[0]
        raise ValueError(f"positions[{row}]: {given[row, column]} is not a number of seeds")
    return rows


def sample(
    game: AnyGame,
    count: int,
    *,
    seeds: int | range | None = None,
    moves: int | range | None = None,
    seed: int | None = None,
) -> NDArray[np.int16]:
    """Draw random positions with a move to make, as rows for `solve_many`. They may repeat.

    With neither `seeds` nor `moves`, each is from a random moment of a game of random moves.

    Args:
        seeds: How many seeds lie in the pits, in any of the ways that they can. The game's
            other seeds are in the stores.
        moves: How many random moves were played from the start.
        seed: The same one gives the same rows, in one version of Zerna.
    """
    if seeds is not None and moves is not None:
        raise ValueError("give seeds or moves, not both")
    count = whole("count", count, 0, 2**32)
    return _zerna.sample(
        game, count, _choices("seeds", seeds), _choices("moves", moves), random_seed(seed)
    )


def _choices(name: str, given: int | range | None) -> list[int]:
    if given is None:
        return []
    if isinstance(given, range) and not given:
        raise ValueError(f"{name} is an empty range")
    if not isinstance(given, range | int | np.integer):
        wanted = "a whole number or a range, such as range(4, 15)"
        raise TypeError(f"{name} is {wanted}, not {type(given).__name__}")
    numbers = given if isinstance(given, range) else [given]
    return [whole(name, number, 0, _MOST_MOVES) for number in numbers]
