"""The outlines of letters, for formats that cannot count on a font."""

from functools import lru_cache
from typing import TYPE_CHECKING

import uharfbuzz as hb
from fontTools.pens.svgPathPen import SVGPathPen

from rsprint.draw.numbers import speller
from rsprint.draw.text.fonts import FontFile, damage_explained
from rsprint.stops import stops_deferred

if TYPE_CHECKING:
    from rsprint.draw.text.shaping import ShapedCluster


class Glyphs:
    """The outlines of a font that is set letter by letter."""

    def __init__(self, file: FontFile) -> None:
        self._file, self._font = file, hb.Font(hb.Face(file.data))
        self.units_per_em: int = self._font.face.upem
        self.path_data = lru_cache(maxsize=4096)(self._path_data)

    def _path_data(self, letter: str) -> str:
        """SVG path data in font units, y upward. Empty for a space."""
        pen = _ShortPen(None, ntos=speller(1))
        with damage_explained(), stops_deferred():
            self._font.draw_glyph_with_pen(self._file.glyph_number(letter), pen)
            data: str = pen.getCommands()
            if not data and letter.isascii() and letter.isalnum():
                raise ValueError("HarfBuzz draws nothing for a glyph that it cannot read")
        return data


class _ShortPen(SVGPathPen):  # type: ignore[misc]
    """Leaves out the last line of a contour, which closing it draws anyway."""

    def _closePath(self) -> None:
        if self._commands[-1][0] not in "MQC":
            self._commands.pop()
        super()._closePath()


@lru_cache(maxsize=8)
def glyphs_of(font: FontFile) -> Glyphs:
    return Glyphs(font)


def shape_data(shape: "ShapedCluster") -> str:
    """A shaped glyph's outline, in the form that `Glyphs.path_data` gives."""
    pen = SVGPathPen(None, ntos=speller(1))
    with damage_explained():
        shape.draw(pen)
    return str(pen.getCommands())
