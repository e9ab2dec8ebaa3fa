import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import zerna
from zerna import pettingzoo
from zerna.gymnasium import Env, VectorEnv

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    from pettingzoo.test import api_test, seed_test

GAMES_OF_TWO = [name for name in zerna.games() if zerna.Game(name).players == 2]


def random_actions(masks, chance):
    return (chance.random(masks.shape) * masks).argmax(axis=-1)


# It advises a Box, and means those of its own games, which have masks too, to be exempt.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
# At the end nobody has a move.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game", [*GAMES_OF_TWO, "kalah:swap=on", "sungka:swap=on,together=off"])
def test_pettingzoos_own_tests_pass(game):
    api_test(pettingzoo.Env(game), num_cycles=30)
    seed_test(lambda: pettingzoo.Env(game), num_cycles=10)


def test_an_extra_move_selects_the_same_agent():
    env = pettingzoo.env("kalah")
    with pytest.raises(RuntimeError, match="reset"):
        env.last()
    env.reset()
    env.step(2)
    assert env.agent_selection == "player_0"
    assert env.observe("player_0")["action_mask"].tolist() == [1, 1, 0, 1, 1, 1]
    assert not env.observe("player_1")["action_mask"].any()
    with pytest.raises(zerna.IllegalMoveError, match=r"allows \[0, 1, 3, 4, 5\]"):
        env.step(2)
    env.step(0)
    assert (env.agent_selection, env.board.moves) == ("player_1", ["3", "1"])


@pytest.mark.parametrize("game", ["kalah:swap=on", "bao", "igisoro", "moruba", "o-an-quan"])
def test_the_actions_reach_every_legal_move_and_the_winner_is_rewarded(game):
    def reachable(env, played):
        if len(env.board.moves) > played:
            return [env.board.moves[-1]]
        found = []
        for action in np.flatnonzero(env.last()[0]["action_mask"]):
            twin = copy.deepcopy(env)
            twin.step(action)
            found += reachable(twin, played)
        return found

    env, chance, rewards = pettingzoo.Env(game), np.random.default_rng(1), {}
    env.reset()
    checked = -1
    for agent in env.agent_iter():
        observation, rewards[agent], terminated, truncated, _ = env.last()
        if checked < len(env.board.moves) < 12 and not terminated:
            checked = len(env.board.moves)
            assert sorted(reachable(env, checked)) == sorted(env.board.legal_moves)
        is_done = terminated or truncated
        env.step(None if is_done else random_actions(observation["action_mask"], chance))
    expected = {zerna.SOUTH: [1, -1], zerna.NORTH: [-1, 1], None: [0, 0]}[env.board.winner]
    assert [rewards["player_0"], rewards["player_1"]] == expected


def test_a_choice_made_at_once_is_hidden_from_the_other_agent():
    views = []
    for action in (0, 3):
        env = pettingzoo.Env("sungka")
        env.reset()
        env.step(action)
        views.append({key: each.tolist() for key, each in env.observe("player_1").items()})
    assert views[0] == views[1]


@pytest.mark.parametrize("opponent", ["random", 1, 5])
def test_gymnasiums_own_checks_pass(opponent):
    env = gymnasium.make("Zerna-v0", opponent=opponent, side=None, illegal="lose")
    check_env(env.unwrapped)


def test_perfect_never_loses_a_won_game():
    game = "kalah:pits=4,seeds=3"
    assert zerna.solve(game).value > 0
    env, chance = Env(game, "perfect", side=zerna.NORTH), np.random.default_rng(1)
    for _ in range(5):
        (observation, info), terminated = env.reset(), False
        while not terminated:
            assert env.board.turn == zerna.NORTH
            assert observation.tolist() == env.board.position.array().tolist()
            assert env.action_masks().tolist() == info["action_mask"].tolist()
            action = random_actions(info["action_mask"], chance)
            observation, reward, terminated, _, info = env.step(action)
        assert reward == -1
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("game", "opponent"),
    [
        *((game, "random") for game in ["kalah", "classic", "oware", "kalah:majority=off"]),
        ("kalah:pits=3,end=no-move,leftovers=emptier,capture=empty", "random"),
        ("kalah:seeds=11", "random"),
        ("kalah", 2),
    ],
)
def test_the_first_of_many_boards_plays_as_a_single_one_does(game, opponent):
    count = 2100 if opponent == "random" and game != "oware" else 40
    many = gymnasium.make_vec("Zerna-v0", count, game=game, opponent=opponent, side=None)
    one, chance = VectorEnv(game, opponent, num_envs=1, side=None), np.random.default_rng(1)
    assert isinstance(many, VectorEnv)
    (rows, infos), (row, _), ends = many.reset(seed=3), one.reset(seed=3), 0
    for _ in range(150):
        assert rows[0].tolist() == row[0].tolist()
        assert rows in many.observation_space
        actions = random_actions(infos["action_mask"], chance)
        rows, rewards, terminated, _, infos = many.step(actions)
        row, reward, ended, _, _ = one.step(actions[:1])
        assert (rewards[0], terminated[0]) == (reward[0], ended[0])
        assert np.array_equal(rewards, np.sign(rows[:, many.game.pits] - rows[:, -1]) * terminated)
        assert np.array_equal(terminated, ~infos["action_mask"].any(axis=1))
        ends += ended[0]
    assert ends > 0
    assert len(np.unique(rows, axis=0)) > count / 10


@pytest.mark.parametrize("game", ["kalah", "bao"])
def test_a_pickled_environment_goes_on_as_its_original_does(game):
    boards, chance = VectorEnv(game, 1, num_envs=5, side=None), np.random.default_rng(1)
    _, infos = pickle.loads(pickle.dumps(boards)).reset(seed=1)
    boards.reset(seed=1)
    for _ in range(60):
        twin = pickle.loads(pickle.dumps(boards))
        actions = random_actions(infos["action_mask"], chance)
        rows, *_, infos = boards.step(actions)
        assert np.array_equal(twin.step(actions)[0], rows)


def test_a_refused_step_moves_no_board():
    boards = VectorEnv(num_envs=3)
    with pytest.raises(RuntimeError, match="reset"):
        boards.step([0, 0, 0])
    boards.reset(seed=1)
    twin = copy.deepcopy(boards)
    for actions, error, cause in [
        ([0, 0, 6], zerna.IllegalMoveError, "board 2"),
        ([0, -1, 0], zerna.IllegalMoveError, "board 1"),
        ([0, 0], ValueError, "2 actions for 3"),
        ([0.0, 0, 0], TypeError, "whole numbers"),
    ]:
        with pytest.raises(error, match=cause):
            boards.step(actions)
    assert np.array_equal(boards.step([1, 2, 3])[0], twin.step([1, 2, 3])[0])
    lenient = VectorEnv(num_envs=2, illegal="lose")
    lenient.reset()
    assert lenient.step([2, 9])[1].tolist() == [0, -1]


def test_bad_settings_name_their_cause():
    for settings, cause in [
        ({"game": "tchuka"}, "solitaire"),
        ({"opponent": "hard"}, "random"),
        ({"side": 2}, "side"),
        ({"illegal": "skip"}, "lose"),
        ({"render_mode": "human"}, "ansi"),
    ]:
        with pytest.raises(ValueError, match=cause):
            Env(**settings)


def test_the_package_needs_no_extra_and_says_which_is_missing(python):
    script = """
import sys
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
import zerna
try:
    import zerna.pettingzoo
except ImportError as error:
    print(error)
"""
    assert "zerna[pettingzoo]" in python(script)
