"""Converts the outlines of letters to SVG path data, so that an SVG file needs no font."""

from typing import TYPE_CHECKING

from rsprint.draw.geometry import XY
from rsprint.draw.text.fonts import FontFile, damage_explained

if TYPE_CHECKING:
    from rsprint.draw.text.shaping import ShapedCluster


def letter_path(file: FontFile, letter: str) -> str:
    """Return a letter's outline as SVG path data, in font units with y upward."""
    if letter.isspace():  # reportlab sets a no-break space even if the font has none
        return ""
    with damage_explained():
        file.face.draw(file.face.font.get_nominal_glyph(ord(letter)), pen := _PathPen())
        if not pen.data and letter.isascii() and letter.isalnum():
            raise ValueError("a letter has no outline")
    return pen.data


def shape_path(shape: "ShapedCluster") -> str:
    """Return a shaped cluster's outline as SVG path data, in font units with y upward."""
    with damage_explained():
        shape.draw(pen := _PathPen())
    return pen.data


class _PathPen:
    """Collects the segments that HarfBuzz draws as SVG path data."""

    def __init__(self) -> None:
        self.data = ""

    def moveTo(self, point: XY) -> None:
        self._add("M", point)

    def lineTo(self, point: XY) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: XY) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: XY) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")

    def _add(self, command: str, *points: XY) -> None:
        self.data += command + " ".join([f"{x:g} {y:g}" for x, y in points])
