"""Learns small Kalah by playing itself, and is graded as it goes: python q_learning.py [GAMES]"""

import random
import sys

import zerna

# Without the stop at a majority, a move's worth does not depend on the stores.
GAME = zerna.Game("kalah:pits=4,seeds=2,majority=off")
EXPLORATION = 0.5

# For each board as its mover sees it: the seeds that each move gains from here on.
table: dict[tuple[tuple[int, ...], ...], dict[str, int]] = {}


def gains(position: zerna.Position) -> dict[str, int]:
    board = position.pits if position.turn == zerna.SOUTH else position.pits[::-1]
    if board not in table:
        table[board] = dict.fromkeys(position.legal_moves, 0)
    return table[board]


def lead(position: zerna.Position, player: int) -> int:
    return position.scores[player] - position.scores[1 - player]


def policy(position: zerna.Position) -> str:
    known = gains(position)
    return max(known, key=known.__getitem__)


def learn_from_one_game(chance: random.Random) -> None:
    position, steps = GAME.start(), []
    while (player := position.turn) is not None:
        explores = chance.random() < EXPLORATION
        move = chance.choice(position.legal_moves) if explores else policy(position)
        after = position.play(move)
        steps.append((position, player, move, after))
        position = after
    # Backwards, so that each step learns from the next. With no luck in the game, the rate is 1.
    for before, player, move, after in reversed(steps):
        later = 0 if after.is_over else max(gains(after).values())
        sign = 1 if after.turn == player else -1
        gains(before)[move] = lead(after, player) - lead(before, player) + sign * later


if __name__ == "__main__":
    games, chance = int(sys.argv[1]) if len(sys.argv) > 1 else 300_000, random.Random(1)
    for played in range(games + 1):
        if played % max(games // 4, 1) == 0:
            marks = zerna.grade(policy, GAME)
            print(f"{played} games: {marks.best_share:.1%} best, {marks.mean_loss:.2f} seeds lost")
        learn_from_one_game(chance)
    print(zerna.grade(policy, GAME))
