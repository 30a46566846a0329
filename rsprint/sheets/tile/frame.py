"""Defines the coordinate system in which a tile's front and back are drawn."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import XY, Transform, between, heading, polar, towards
from rsprint.game.lattice import ROW

# A tile is drawn at this size about its centre, with its long diagonal level, and then placed.
SIDE = 35.0
FROM_ACUTE, FROM_OBTUSE = 10.5, 6.7  # a dot's distance from its corner
CORNERS: tuple[XY, ...] = ((-SIDE * ROW, 0), (0, -SIDE / 2), (SIDE * ROW, 0), (0, SIDE / 2))
DOT_CENTRES = tuple(map(towards, CORNERS, [(0, 0)] * 4, [FROM_ACUTE, FROM_OBTUSE] * 2))


def tile_frame(corners: Sequence[XY]) -> Transform:
    """Return the transform that places the standard tile drawing at the given corners."""
    scale = math.dist(corners[0], corners[1]) / SIDE
    x, y = polar((0, 0), scale, heading(corners[0], corners[2]))  # where the x axis comes to lie
    return Transform(x, y, -y, x, *between(corners[0], corners[2]))
