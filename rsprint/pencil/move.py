"""Generates move tasks, which ask where a tile scores most.

The grade follows from the number of other places where it scores.
"""

from itertools import islice

from rsprint.game.board import Board
from rsprint.game.tile import Laid
from rsprint.pencil.play import MIDDLES, game_around_gap, is_small, open_game
from rsprint.pencil.task import Recipe, Task
from rsprint.seeded_random import SeededRandom

# By grade: the fewest and the most tiles on the table, and the other places where the tile scores.
_TABLES = {1: (4, 6), 2: (7, 9), 3: (10, 13)}
_RIVALS = {1: range(1), 2: range(1, 2), 3: range(2, 99)}


def move_task(recipe: Recipe, rng: SeededRandom) -> Task:
    fewest, most = _TABLES[recipe.grade]
    # Left to itself, a bridge is hardly ever the best move.
    needs_bridge = recipe.grade == 2 and recipe.number % 6 == 1
    while True:
        middle = rng.pick(MIDDLES)
        game = game_around_gap(rng, middle, bridge=True) if needs_bridge else open_game(rng, middle)
        for board, stack in islice(game, fewest - 1 + rng.below(2), most):
            if not is_small(board.tiles):
                break
            # Any tile of the stack might have been shuffled to its top.
            for name in stack:
                best = _only_best(board, name, _RIVALS[recipe.grade])
                if best and (not needs_bridge or board.score(best).bridge):
                    return Task(recipe, (*board.tiles, best))


def _only_best(board: Board, name: str, rivals: range) -> Laid | None:
    points = {move: board.score_at(move.corners).points for move in board.moves(name)}
    scoring = {move.corners for move in points if points[move]}
    if len(scoring) - 1 not in rivals:
        return None
    most = max(points.values())
    best, *equals = (move for move in points if points[move] == most)
    return None if equals else best
