"""Converts placed tiles to plain data for JSON output."""

from collections.abc import Iterable
from typing import Any

from rsprint.game.lattice import ROW, Point
from rsprint.game.tile import Laid


def tiles_data(tiles: Iterable[Laid], origin: Point) -> list[dict[str, Any]]:
    """Return each tile's dots and corners for JSON, in tile sides from the origin, y downward."""
    left, top = origin
    return [
        {"dots": dots, "corners": [[(x - left) / 2, round((y - top) * ROW, 9)] for x, y in corners]}
        for corners, dots in tiles
    ]
