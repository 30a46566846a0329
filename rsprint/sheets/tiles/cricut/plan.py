"""Plans the pictures for a Cricut: which tiles each holds, and how large it is.

Design Space decides where a picture lands on the paper, so no back can be aimed at its front.
Instead a sheet holds one set, on a lattice with which the pattern behind it repeats.
"""

import math
import operator
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect
from rsprint.draw.numbers import numbered
from rsprint.errors import LayoutError
from rsprint.game.tile import TILES
from rsprint.messages import Message
from rsprint.settings.model import Settings
from rsprint.settings.values import Margin
from rsprint.sheets.layout.rows import Rows, side_advice
from rsprint.sheets.tiles import apart
from rsprint.sheets.tiles.packing import GAP, TileBlock

DPI = 300
INCH = 25.4
_AREA = Rect(0, 0, 6.75 * INCH, 9.25 * INCH)
_LEAST_WIDTH, _LEAST_HEIGHT = 210, 279  # of A4, and of Letter
_WIDEST_MARGIN = Margin(15, 10)  # any more, and the pattern may stop short of a tile


class CricutSheet(NamedTuple):
    """One picture for a Cricut: its file name, size and tiles.

    The tiles touch all four edges, because Design Space trims an empty border.
    """

    stem: str
    width: float
    height: float
    blocks: tuple[TileBlock, ...]

    @property
    def size(self) -> Message:
        return Message(
            "{width:.2f} x {height:.2f} cm ({across:.2f} x {down:.2f} in)",
            width=self.width / 10,
            height=self.height / 10,
            across=self.width / INCH,
            down=self.height / INCH,
        )

    @property
    def file(self) -> str:
        return f"cut/{self.stem}-{self.width / 10:.2f}x{self.height / 10:.2f}cm.png"


def cricut_sheets(settings: Settings) -> list[CricutSheet]:
    _check_paper(settings)
    tiles, backed = settings.tiles, settings.tiles.backs != "none"

    def places(side: float) -> list[XY]:
        free = Rows(side, GAP).places(_AREA.width, _AREA.height, staggered=backed)
        if not backed:
            return free
        return free[: len(TILES)] if len(free) >= len(TILES) else []

    if not (free := places(tiles.side)):
        facts = {"side": tiles.side, "advice": side_advice(tiles.side, places)}
        message = Message("tiles of {side} mm do not fit a Cricut: {advice}", **facts)
        if backed:
            message = Message(
                "a set of {side} mm with backs does not fit one sheet of a Cricut: {advice}",
                **facts,
            )
        raise LayoutError(message, "tiles.side")
    filled = apart.filled(free, tiles.side, settings.set_count)
    # Sheets with the same tiles in the same places share a picture.
    contents = [tuple(block.first_tile for block in blocks) for blocks in filled]
    different = list(dict.fromkeys(contents))
    sheets = []
    for blocks, content in zip(filled, contents, strict=True):
        cuts = apart.extent(blocks, tiles.corner_radius)
        width, height = _in_whole_pixels(cuts.width), _in_whole_pixels(cuts.height)
        stem, centre = (
            numbered("cricut", different.index(content), len(different)),
            (width / 2, height / 2),
        )
        sheets.append(CricutSheet(stem, width, height, apart.centred(blocks, centre)))
    return sheets


def _in_whole_pixels(length: float) -> float:
    return math.ceil(length / INCH * DPI) * INCH / DPI


def _check_paper(settings: Settings) -> None:
    width, height, name = settings.paper
    if width < _LEAST_WIDTH or height < _LEAST_HEIGHT:
        raise LayoutError(
            Message("{paper} is too small for a Cricut: take A4 or Letter", paper=name), "paper"
        )
    if any(map(operator.gt, settings.margin, _WIDEST_MARGIN)):
        message = Message(
            "the margin is too wide for a Cricut: write {most} or less", most=_WIDEST_MARGIN.text
        )
        raise LayoutError(message, "margin")
