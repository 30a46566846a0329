"""Finds one cover of a shape of any size by bipartite matching, or proves there is none.

A cover pairs each cell that points up with a neighbour that points down. Kuhn's method finds the
most pairs that there can be, so a cell that it leaves over shows that no cover exists.
"""

from collections.abc import Callable

from rsprint.game.lattice import Cell, neighbours, points_up
from rsprint.tangram.shape import Shape


def pair_up(shape: Shape, rank: Callable[[Cell], float] = lambda _: 0) -> dict[Cell, Cell]:
    """Return a maximum matching of neighbouring cells, from down-pointing to up-pointing ones.

    `rank` chooses among the possible matchings.
    """
    partner: dict[Cell, Cell] = {}

    def seat(up: Cell, tried: set[Cell]) -> bool:
        for down in sorted(neighbours(up), key=rank):
            if down in shape and down not in tried:
                tried.add(down)
                if down not in partner or seat(partner[down], tried):
                    partner[down] = up
                    return True
        return False

    for cell in sorted(filter(points_up, sorted(shape)), key=rank):
        seat(cell, set())
    return partner


def left_over(shape: Shape) -> Shape:
    """Return the cells that one maximum matching leaves uncovered."""
    partner = pair_up(shape)
    return shape.difference(partner, partner.values())


def can_stay_bare(shape: Shape) -> Shape:
    """Return every cell that at least one maximum matching leaves uncovered."""
    partner = pair_up(shape)
    partner |= {up: down for down, up in partner.items()}
    reached = [cell for cell in shape if cell not in partner]
    found = set(reached)
    for cell in reached:  # a bare cell takes a neighbour's tile, and bares that one's partner
        for beside in neighbours(cell):
            if beside in partner and partner[beside] not in found:
                found.add(partner[beside])
                reached.append(partner[beside])
    return frozenset(found)
