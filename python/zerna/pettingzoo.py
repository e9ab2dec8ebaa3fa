"""A PettingZoo environment for any game of two."""

from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from zerna import _environment
from zerna._arguments import AnyGame
from zerna._environment import TERMINATED, TRUNCATED
from zerna._zerna import Board, Episodes, Game

try:
    from gymnasium import spaces
    from pettingzoo.utils.env import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("this needs an extra: pip install 'zerna[pettingzoo]'") from error

__all__ = ["Env", "env"]

_Observation: TypeAlias = dict[str, NDArray[Any]]


class Env(AECEnv[str, _Observation, SupportsIndex | None]):
    """A game between "player_0", who is South, and "player_1".

    After an extra move, or a pit that still needs its direction, the same agent is selected again.
    An observation has "observation", a row as `Position.array` gives it, seen by that agent, and
    "action_mask". An action is an index into `game.actions`; one outside the mask raises
    IllegalMoveError. The rewards come at the end: 1, 0 or -1.
    """

    metadata = {
        "name": "zerna_v0",
        "render_modes": _environment.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, game: AnyGame = "kalah", *, render_mode: str | None = None) -> None:
        self.game = Game(game)
        self.render_mode = _environment.checked_render_mode(render_mode)
        self._episodes = Episodes(self.game, 1, None, 0)
        self.possible_agents, self.agents = ["player_0", "player_1"], []
        self.agent_selection = self.possible_agents[0]
        count = len(self.game.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._view_space() for agent in self.possible_agents}

    def _view_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (len(self.game.actions),), np.int8)
        return spaces.Dict(observation=_environment.row_space(self._episodes), action_mask=mask)

    @property
    def board(self) -> Board:
        """A copy of the game so far."""
        return self._episodes.board()

    def observation_space(self, agent: str) -> spaces.Space[_Observation]:
        """The same for both agents."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        """The same for both agents."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. Nothing in it is random, so the seed changes nothing."""
        self._episodes.reset(0)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.possible_agents[self._episodes.agent()]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> _Observation:
        """What an agent sees. Its mask is empty unless it is to act."""
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}; they are {self.possible_agents}")
        row, mask = self._episodes.observe(agent == self.possible_agents[1])
        return {"observation": row, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action, which is None once the game has ended."""
        if not self.agents:
            raise RuntimeError("no game is in progress; call reset() first")
        actor = self.agent_selection
        if self.terminations[actor] or self.truncations[actor]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{actor} must act; None is for after the end")
        _, _, rewards, stages = self._episodes.step(_environment.one_action(action), True)
        reward, stage = float(rewards[0]), int(stages[0])
        self.rewards = {agent: reward if agent == actor else 0.0 - reward for agent in self.agents}
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, stage == TERMINATED)
        self.truncations = dict.fromkeys(self.agents, stage == TRUNCATED)
        self.agent_selection = self.possible_agents[self._episodes.agent()]

    def render(self) -> str | None:
        """With render_mode "ansi", the position as text."""
        return str(self.board) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""


env = Env
"""The name that PettingZoo's own games use."""
