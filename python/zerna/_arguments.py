"""Types and checks that several functions share."""

import operator
import os
import secrets
from typing import Literal, SupportsIndex, TypeAlias

from zerna._zerna import Game

AnyGame: TypeAlias = Game | str | os.PathLike[str]
Level: TypeAlias = int | Literal["perfect"]


def whole(name: str, number: SupportsIndex, least: int, most: int) -> int:
    """`number` as an int, or an error that names the argument."""
    if isinstance(number, bool) or not isinstance(number, SupportsIndex):
        raise TypeError(f"{name} is a whole number, not {type(number).__name__}")
    value = operator.index(number)
    if not least <= value <= most:
        raise ValueError(f"{name} cannot be {value}; give a number from {least:,} to {most:,}")
    return value


def random_seed(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)
