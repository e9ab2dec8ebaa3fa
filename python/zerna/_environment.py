"""What the Gymnasium and PettingZoo environments share."""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from zerna._zerna import Episodes

try:
    from gymnasium import spaces
except ModuleNotFoundError as error:
    extras = "pip install 'zerna[gymnasium]' or 'zerna[pettingzoo]'"
    raise ModuleNotFoundError(f"the environments need an extra: {extras}") from error

PLAYING, TERMINATED, TRUNCATED = range(3)
RENDER_MODES = ["ansi"]


def row_space(episodes: Episodes) -> spaces.Space[NDArray[Any]]:
    return spaces.Box(0, episodes.highest, (episodes.width,), np.int16)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode cannot be {mode!r}; give "ansi", or show env.board')
    return mode


def one_action(action: SupportsIndex) -> NDArray[np.int64]:
    given = np.asarray(action)
    if given.dtype.kind != "i" and given.dtype.kind != "u" or given.size != 1:
        raise TypeError(f"an action is a whole number from 0, not {action!r}")
    return given.astype(np.int64).reshape(1)
