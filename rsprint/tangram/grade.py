"""Computes a figure's difficulty from the effort of trying tiles in turn.

See docs/figures.md.
"""

from bisect import bisect_right

from rsprint.game.tile import TILES
from rsprint.tangram.covers import Covers, find_covers
from rsprint.tangram.orders import working_orders
from rsprint.tangram.shape import Shape, in_canonical_pose
from rsprint.tangram.solver import Sweep

# The effort at which grades 2, 3, 4 and 5 begin.
GRADE_STEPS = (35, 70, 120, 220)
GRADES = range(1, len(GRADE_STEPS) + 2)


def from_both_ends(shape: Shape) -> tuple[Covers, Covers]:
    """Return a shape's two graphs of covers, built from opposite ends, with dead ends included.

    They do not depend on the shape's rotation.
    """
    own_cell = in_canonical_pose(shape)
    there, back = (
        find_covers(shape, [own_cell[cell] for cell in order]) for order in working_orders(own_cell)
    )
    return there, back


def effort(there: Sweep, back: Covers, *, any_nine: bool) -> int:
    """Return the average number of tiles that a player tries for each solution found."""
    one_way = there.positions()
    solutions = one_way[-1]
    laid = 0
    for positions in (one_way, [*Sweep(back[:-1]).positions(), solutions]):
        for down, count in enumerate(positions, start=1):
            # An any-nine figure is ten puzzles: a position arises once for each tile it lacks.
            laid += count * (len(TILES) - down if any_nine else 1)
    return laid // (2 * solutions)


def grade_of(effort: int) -> int:
    return 1 + bisect_right(GRADE_STEPS, effort)
