"""Marking a policy against perfect play."""

import functools
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from html import escape

from zerna._arguments import AnyGame, whole
from zerna._batches import solve_many
from zerna._zerna import Game, IllegalMoveError, Position, has_margin_solver

# These and `_marking_set` define version 1. Any change to them is a new version.
_SIZE = 1000
_MOST_SEEDS = 36
_GAMES_A_ROUND = 25
_MOST_ROUNDS = 200

_WORST = 5


@dataclass(frozen=True)
class Mistake:
    """A move that gave away `loss` seeds, where `best` kept them. `link` opens the position."""

    position: Position
    move: str
    best: str
    loss: int
    link: str


@dataclass(frozen=True)
class Grade:
    """A policy's exact marks. Two compare if their `game` and `version` are the same.

    Attributes:
        positions: How many it was asked about.
        best_share: The share of them in which it played a best move.
        mean_loss: The seeds of the final lead that it gave away, on average.
        thrown_wins: The share of the won positions that its move left drawn or lost.
        worst: Its costliest mistakes, the worst first.
    """

    game: Game
    version: int
    positions: int
    best_share: float
    mean_loss: float
    thrown_wins: float
    worst: list[Mistake]

    def __str__(self) -> str:
        return "\n".join(self._lines(lambda link: link))

    def _repr_html_(self) -> str:
        lines = self._lines(lambda link: f'<a href="{escape(link)}">open the board</a>')
        return "<br>".join(lines)

    def _lines(self, show: Callable[[str], str]) -> list[str]:
        return [
            f"{self.game}, set {self.version}, {self.positions} positions",
            f"Best moves:  {self.best_share:.1%}",
            f"Mean loss:   {self.mean_loss:.2f} seeds",
            f"Wins thrown: {self.thrown_wins:.1%}",
            *(
                f"Played {each.move}, not {each.best}, and lost {each.loss}: {show(each.link)}"
                for each in self.worst
            ),
        ]


def grade(
    policy: Callable[[Position], str | int],
    game: AnyGame = "kalah",
    *,
    version: int = 1,
    site: str | None = None,
    progress: bool = False,
) -> Grade:
    """Ask a policy for its move in a fixed set of positions, and mark it against perfect play.

    Args:
        policy: Takes a `Position`, and returns one of its `legal_moves` or a pit's number from 1.
        game: Kalah or Classic, with up to 6 pits and no relay, target or swap.
        version: The set of positions. A version never changes.
        site: The address of the Zerna that the links open, as in `Position.link`.
        progress: Show how far it has come, on standard error.
    """
    if not callable(policy):
        raise TypeError(f"policy is a function of a Position, not {type(policy).__name__}")
    game, version = Game(game), whole("version", version, 1, 1)
    if not has_margin_solver(game):
        raise ValueError("grading is for kalah and classic: up to 6 pits, no relay, target or swap")
    if progress:
        print("Solving the positions...", end="", file=sys.stderr, flush=True)
    marking_set = _marking_set(game)
    mistakes, won, thrown = [], 0, 0
    for number, (position, values) in enumerate(marking_set, 1):
        move, best = _ask(policy, position), max(values, key=values.__getitem__)
        won += values[best] > 0
        thrown += values[best] > 0 >= values[move]
        if loss := values[best] - values[move]:
            mistakes.append(Mistake(position, move, best, loss, position.link(site)))
        if progress and (number % 10 == 0 or number == len(marking_set)):
            end = "\n" if number == len(marking_set) else ""
            status = f"\rGrading: {number} of {len(marking_set)} positions"
            print(status, end=end, file=sys.stderr, flush=True)
    return Grade(
        game=game,
        version=version,
        positions=len(marking_set),
        best_share=1 - len(mistakes) / len(marking_set),
        mean_loss=sum(each.loss for each in mistakes) / len(marking_set),
        thrown_wins=thrown / max(won, 1),
        worst=sorted(mistakes, key=lambda each: -each.loss)[:_WORST],
    )


def _ask(policy: Callable[[Position], str | int], position: Position) -> str:
    answer = policy(position)
    try:
        after = position.play(answer)
    except (IllegalMoveError, TypeError) as error:
        message = f"the policy gave {answer!r} in {position}: {error}"
        if isinstance(error, IllegalMoveError):
            message += " (pits count from 1, and game.actions[action] is an action's move)"
        raise type(error)(message) from None
    if str(answer) in position.legal_moves:
        return str(answer)
    return next(move for move in position.legal_moves if position.play(move) == after)


@functools.lru_cache(maxsize=8)
def _marking_set(game: Game) -> list[tuple[Position, dict[str, int]]]:
    """Positions from random games that are still close and where the move matters, with values."""
    # Python promises that `random()` will always give the same numbers for a seed.
    draw = random.Random(1).random
    margin = sum(map(sum, game.start().pits)) / 4
    seen: set[Position] = set()
    chosen: list[tuple[Position, dict[str, int]]] = []
    for _ in range(_MOST_ROUNDS):
        fresh = []
        for _ in range(_GAMES_A_ROUND):
            position = game.start()
            while moves := position.legal_moves:
                is_fit = len(moves) > 1 and sum(map(sum, position.pits)) <= _MOST_SEEDS
                if is_fit and position not in seen:
                    seen.add(position)
                    fresh.append(position)
                position = position.play(moves[int(draw() * len(moves))])
        for position, row in zip(fresh, solve_many(game, fresh, all_moves=True), strict=True):
            values = dict(zip(position.legal_moves, row.compressed().tolist(), strict=True))
            if len(set(values.values())) > 1 and abs(max(values.values())) <= margin:
                chosen.append((position, values))
        if len(chosen) >= _SIZE:
            break
    if not chosen:
        raise ValueError(f"{game} has no close position in which the move matters")
    return chosen[:_SIZE]
