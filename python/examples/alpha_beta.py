"""An alpha-beta agent for Kalah, graded at each depth: python alpha_beta.py [DEEPEST]"""

import math
import sys
from functools import partial

import zerna


def value(position: zerna.Position, player: int, depth: int, alpha: float, beta: float) -> float:
    """The lead that `player` can make sure of in `depth` moves."""
    if depth == 0 or position.is_over:
        return position.scores[player] - position.scores[1 - player]
    # Turns do not simply alternate: a last seed in the store earns another move.
    is_own_turn = position.turn == player
    for move in reversed(position.legal_moves):
        found = value(position.play(move), player, depth - 1, alpha, beta)
        alpha, beta = (max(alpha, found), beta) if is_own_turn else (alpha, min(beta, found))
        if alpha >= beta:
            break
    return alpha if is_own_turn else beta


def choose(position: zerna.Position, depth: int) -> str:
    player = position.turn
    return max(
        reversed(position.legal_moves),
        key=lambda move: value(position.play(move), player, depth - 1, -math.inf, math.inf),
    )


if __name__ == "__main__":
    for depth in range(1, int(sys.argv[1]) + 1 if len(sys.argv) > 1 else 7):
        marks = zerna.grade(partial(choose, depth=depth), "kalah")
        print(f"Depth {depth}: {marks.best_share:.1%} best, {marks.mean_loss:.2f} seeds lost")
    print(marks)
