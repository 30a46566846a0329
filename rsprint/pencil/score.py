"""What does this move score? The grade is the number of angles to add up."""

from collections.abc import Iterator
from itertools import islice

from rsprint.game.board import Board, cells_across
from rsprint.game.lattice import Rhombus, neighbours, rhombus, rhombus_cells
from rsprint.pencil.chance import Chance
from rsprint.pencil.play import MIDDLES, is_small, play
from rsprint.pencil.task import Recipe, Task

# By grade: the fewest and the most tiles on the table, and the angles that the move may close.
_TABLES = {1: (4, 7), 2: (8, 10), 3: (11, 14)}
_ANGLES = {1: (1,), 2: (2,), 3: (3, 4)}
_SINGLE_ANGLES = ((3,), (4,), (5, 6))
_CHOICES = 2


def is_bridge(number: int) -> bool:
    return number % 4 == 0


def score_task(recipe: Recipe, chance: Chance) -> Task:
    bridge = is_bridge(recipe.number)
    # Left to itself, a single angle nearly always has four dots.
    points = chance.pick(_SINGLE_ANGLES) if recipe.grade == 1 else None
    while True:
        for board, stack, gap in _around_a_gap(recipe.grade, bridge, chance):
            score = board.score_at(gap)
            right_angles = len(score.angles) in _ANGLES[recipe.grade]
            if score.bridge if bridge else right_angles and (not points or score.points in points):
                # Any tile of the stack might have been shuffled to its top.
                for move in (move for name in stack for move in board.moves(name)):
                    if move.corners == gap and is_small(tiles := (*board.tiles, move)):
                        return Task(recipe, tiles)


def _around_a_gap(
    grade: int, bridge: bool, chance: Chance
) -> Iterator[tuple[Board, list[str], Rhombus]]:
    """A game whose players leave one place free, and for a bridge two of its sides too."""
    gap = chance.pick(MIDDLES)
    across = chance.shuffled(cells_across(gap)[chance.below(2) :: 2])
    kept_free = set(rhombus_cells(gap))
    if bridge:
        kept_free |= set(cells_across(gap)) - set(across)
    beside = [cell for cell in neighbours(across[0]) if cell not in kept_free]
    game = play(chance, rhombus(across[0], chance.pick(beside)), gap, _CHOICES, kept_free)
    fewest, most = _TABLES[grade]
    return ((board, stack, gap) for board, stack in islice(game, fewest - 1, most))
