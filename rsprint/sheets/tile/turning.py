"""Computes how a sheet is turned over, so that each back lands behind its front."""

from typing import Literal

from rsprint.draw.geometry import IDENTITY, XY, Transform
from rsprint.settings.model import Tiles

DUPLEX: dict[str, Literal["long", "short"]] = {"duplex-long": "long", "duplex-short": "short"}
Axis = Literal["x", "y"]  # the coordinate that turning or folding the sheet reverses


def turning_axis(width: float, height: float, backs: str) -> Axis:
    return "x" if (height >= width) == (backs != "duplex-short") else "y"


def behind(corners: tuple[XY, ...], transform: Transform) -> tuple[XY, ...]:
    """Return a tile's corners mirrored onto the back of the sheet, again in clockwise order."""
    return tuple(transform(corners[-i]) for i in range(len(corners)))


def feed_direction(width: float, height: float) -> float:
    """Return the angle of the arrow that shows which edge goes into the printer first."""
    return 180 if width > height else -90


def back_shift(tiles: Tiles, width: float, height: float) -> Transform:
    """Return the transform that applies the back offset setting to a page of this size."""
    if tiles.backs in ("fold", "none"):
        return IDENTITY
    offset = tiles.back_offset
    return IDENTITY.turned(offset.angle, (width / 2, height / 2)).moved(offset.x, offset.y)
