"""How hard a figure is for someone who tries tiles in turn. See docs/figures.md."""

from bisect import bisect_right

from rsprint.game.tile import TILES
from rsprint.tangram.covers import far_ends, find_covers, working_order
from rsprint.tangram.shape import Shape, canonical
from rsprint.tangram.solver import Sweep

# The effort at which grades 2, 3, 4 and 5 begin.
GRADE_STEPS = (35, 70, 120, 220)
GRADES = range(1, len(GRADE_STEPS) + 2)


def effort(shape: Shape, solutions: int, *, any_nine: bool) -> int:
    """Tiles laid for each solution found, by a player who starts at one end or at the other."""
    shape = canonical(shape)
    laid = 0
    for start in far_ends(shape):
        *unfinished, _ = find_covers(working_order(shape, start), dead_ends=True)
        for down, count in enumerate([*Sweep(unfinished).positions(), solutions], start=1):
            # An any-nine figure is ten puzzles: a position arises once for each tile it lacks.
            laid += count * (len(TILES) - down if any_nine else 1)
    return laid // (2 * solutions)


def grade_of(effort: int) -> int:
    return 1 + bisect_right(GRADE_STEPS, effort)
