"""Generates scoring tasks, which ask what a move scores.

The grade follows from the number of angles to add up.
"""

from itertools import islice

from rsprint.game.board import Score
from rsprint.pencil.play import MIDDLES, game_around_gap, is_small
from rsprint.pencil.task import Recipe, Task
from rsprint.seeded_random import SeededRandom

# By grade: the fewest and the most tiles on the table, and the angles that the move may close.
_TABLES = {1: (4, 7), 2: (7, 10), 3: (10, 14)}
_ANGLES = {1: (1,), 2: (2,), 3: (3, 4)}
_SINGLE_ANGLES = ((3,), (4,), (5, 6))  # left to itself, one angle nearly always has four dots


def is_bridge(number: int) -> bool:
    return number % 4 == 0


def score_task(recipe: Recipe, rng: SeededRandom) -> Task:
    bridge, single_angle = is_bridge(recipe.number), rng.pick(_SINGLE_ANGLES)
    fewest, most = _TABLES[recipe.grade]

    def is_wanted(score: Score) -> bool:
        if bridge or len(score.angles) not in _ANGLES[recipe.grade]:
            return bridge and score.bridge
        return len(score.angles) > 1 or score.points in single_angle

    while True:
        gap = rng.pick(MIDDLES)
        for board, stack in islice(game_around_gap(rng, gap, bridge=bridge), fewest - 1, most):
            if is_wanted(board.score_at(gap)):
                # Any tile of the stack might have been shuffled to its top.
                for move in (move for name in stack for move in board.moves(name)):
                    if move.corners == gap and is_small(tiles := (*board.tiles, move)):
                        return Task(recipe, tiles)
