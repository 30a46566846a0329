"""The outlines of letters, for formats that cannot count on a font."""

from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from rsprint.draw.numbers import spelled
from rsprint.draw.text.fonts import FontFile, damage_explained

if TYPE_CHECKING:
    from rsprint.draw.text.shaping import ShapedCluster


class Glyphs:
    def __init__(self, font: FontFile) -> None:
        self._font = font
        self._drawn: dict[str, str] = {}
        self._reading = Lock()  # fontTools unpacks a glyph in place, when it is first drawn
        with damage_explained():
            parsed = TTFont(BytesIO(font.data), fontNumber=0, lazy=True)
            # Glyphs go by number, as in the PDF. That spares parsing their names.
            parsed.setGlyphOrder(list(map(str, range(parsed["maxp"].numGlyphs))))
            self.units_per_em: int = parsed["head"].unitsPerEm
            self._glyphs = parsed.getGlyphSet()

    def path_data(self, letter: str) -> str:
        """SVG path data in font units, y upward. Empty for a space."""
        if letter not in self._drawn:
            pen = SVGPathPen(self._glyphs, ntos=_number)
            with self._reading, damage_explained():
                self._glyphs[str(self._font.glyph_number(letter))].draw(pen)
            self._drawn[letter] = pen.getCommands()
        return self._drawn[letter]


@lru_cache(maxsize=8)
def glyphs_of(font: FontFile) -> Glyphs:
    return Glyphs(font)


def shape_data(shape: "ShapedCluster") -> str:
    """Like `Glyphs.path_data`."""
    pen = SVGPathPen(None, ntos=_number)
    with damage_explained():
        shape.draw(pen)
    return str(pen.getCommands())


def _number(value: float) -> str:
    return spelled([value], 1)
