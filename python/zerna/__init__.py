"""Kalah and the mancala family: rules, exact values, and grading an agent against perfect play.

>>> import zerna
>>> zerna.solve("kalah:seeds=2").value
6

The environments are in `zerna.gymnasium` and `zerna.pettingzoo`, and need the extras so named.
"""

from typing import Final

from zerna._batches import sample, solve_many
from zerna._engine import (
    Choice,
    Estimate,
    Exact,
    ReviewedMove,
    Solution,
    best_move,
    configure,
    review,
    solve,
)
from zerna._grading import Grade, Mistake, grade
from zerna._records import read_records
from zerna._zerna import VERSION as _VERSION
from zerna._zerna import Board, Game, IllegalMoveError, Position, Record, UnsolvedError, games

__version__: Final = _VERSION

SOUTH: Final = 0
"""The player who moves first."""
NORTH: Final = 1
"""The other player."""

__all__ = [
    "NORTH",
    "SOUTH",
    "Board",
    "Choice",
    "Estimate",
    "Exact",
    "Game",
    "Grade",
    "IllegalMoveError",
    "Mistake",
    "Position",
    "Record",
    "ReviewedMove",
    "Solution",
    "UnsolvedError",
    "best_move",
    "configure",
    "games",
    "grade",
    "read_records",
    "review",
    "sample",
    "solve",
    "solve_many",
]
