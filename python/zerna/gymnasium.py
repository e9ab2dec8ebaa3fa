"""Gymnasium environments, in which the agent plays against one of Zerna's levels.

Importing this registers "Zerna-v0", for `gymnasium.make` and `gymnasium.make_vec`.
"""

from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from zerna import _environment
from zerna._arguments import AnyGame, Level, whole
from zerna._environment import PLAYING, TERMINATED, TRUNCATED
from zerna._zerna import Board, Episodes, Game

# isort: split
# After `_environment`, which says how to install it.
import gymnasium
from gymnasium.vector.utils import batch_space

__all__ = ["Env", "VectorEnv"]

_Rows: TypeAlias = NDArray[np.int16]
_Opponent: TypeAlias = Level | Literal["random"]
_Illegal: TypeAlias = Literal["raise", "lose"]

_MOST_BOARDS = 1 << 20


def _episodes(game: Game, count: int, opponent: _Opponent, side: int | None) -> Episodes:
    if opponent not in ("random", "perfect", *range(1, 9)):
        choices = 'give 1 to 8, "perfect" or "random"; to play both sides, use zerna.pettingzoo'
        raise ValueError(f"opponent cannot be {opponent!r}; {choices}")
    return Episodes(game, count, opponent, None if side is None else whole("side", side, 0, 1))


def _is_strict(illegal: _Illegal) -> bool:
    if illegal not in ("raise", "lose"):
        raise ValueError(f'illegal cannot be {illegal!r}; give "raise" or "lose"')
    return illegal == "raise"


def _seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


class Env(gymnasium.Env[_Rows, SupportsIndex]):
    """One game. A step is the agent's action, and then the opponent's moves if it is their turn.

    An observation is a row as `Position.array` gives it, seen by the agent. An action is an index
    into `game.actions`, and `info["action_mask"]` marks the legal ones. The reward comes at the
    end: 1, 0 or -1.

    Args:
        opponent: A level from 1 to 8, "perfect" or "random".
        side: SOUTH, who moves first, or NORTH; with None, it is drawn for each game.
        illegal: Whether an action outside the mask raises IllegalMoveError, or loses the game.
    """

    metadata = {"render_modes": _environment.RENDER_MODES, "render_fps": 1}
    action_space: "gymnasium.spaces.Discrete[np.int64]"

    def __init__(
        self,
        game: AnyGame = "kalah",
        opponent: _Opponent = "random",
        *,
        side: int | None = 0,
        illegal: _Illegal = "raise",
        render_mode: str | None = None,
    ) -> None:
        self.game = Game(game)
        self.render_mode = _environment.checked_render_mode(render_mode)
        self._is_strict, self._is_playing = _is_strict(illegal), False
        self._episodes = _episodes(self.game, 1, opponent, side)
        self.observation_space = _environment.row_space(self._episodes)
        self.action_space = gymnasium.spaces.Discrete(len(self.game.actions))

    @property
    def board(self) -> Board:
        """A copy of the game so far."""
        return self._episodes.board()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Rows, dict[str, Any]]:
        """Start a game, and play the opponent's first moves if they begin."""
        super().reset(seed=seed)
        rows, masks, _, _ = self._episodes.reset(_seed(self.np_random))
        self._is_playing = True
        return rows[0], {"action_mask": masks[0]}

    def step(self, action: SupportsIndex) -> tuple[_Rows, float, bool, bool, dict[str, Any]]:
        """Take an action. After an extra move, the opponent does not play."""
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("no game is in progress; call reset() first")
        actions = _environment.one_action(action)
        rows, masks, rewards, stages = self._episodes.step(actions, self._is_strict)
        stage, info = int(stages[0]), {"action_mask": masks[0]}
        self._is_playing = stage == PLAYING
        return rows[0], float(rewards[0]), stage == TERMINATED, stage == TRUNCATED, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._episodes.observe(bool(self._episodes.agent()))[1].astype(np.bool_)

    def render(self) -> str | None:
        """With render_mode "ansi", the position as text."""
        return str(self.board) if self.render_mode else None


class VectorEnv(gymnasium.vector.VectorEnv[_Rows, ArrayLike, NDArray[Any]]):
    """`num_envs` games like that of `Env`, stepped in one call on all cores.

    The step after a game's end ignores its action and starts another, as is usual in Gymnasium.
    If an action raises IllegalMoveError, no board has moved.
    """

    metadata = {"render_modes": [], "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: AnyGame = "kalah",
        opponent: _Opponent = "random",
        *,
        num_envs: int,
        side: int | None = 0,
        illegal: _Illegal = "raise",
    ) -> None:
        self.game = Game(game)
        self.num_envs = whole("num_envs", num_envs, 1, _MOST_BOARDS)
        self._is_strict = _is_strict(illegal)
        self._episodes = _episodes(self.game, self.num_envs, opponent, side)
        self.single_observation_space = _environment.row_space(self._episodes)
        self.single_action_space = gymnasium.spaces.Discrete(len(self.game.actions))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Rows, dict[str, Any]]:
        """Start every game anew."""
        if options and "reset_mask" in options:
            raise ValueError("the boards are reset all together; leave out reset_mask")
        super().reset(seed=seed)
        rows, masks, _, _ = self._episodes.reset(_seed(self.np_random))
        return rows, self._infos(masks)

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Rows, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Take an action on each board."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {given.dtype}")
        if given.ndim != 1:
            raise ValueError(f"actions has the shape {given.shape}; give one for each board")
        aligned = np.require(given, np.int64, ["C", "A"])
        rows, masks, rewards, stages = self._episodes.step(aligned, self._is_strict)
        return rows, rewards, stages == TERMINATED, stages == TRUNCATED, self._infos(masks)

    def _infos(self, masks: NDArray[np.int8]) -> dict[str, Any]:
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}


gymnasium.register("Zerna-v0", f"{__name__}:Env", vector_entry_point=f"{__name__}:VectorEnv")
