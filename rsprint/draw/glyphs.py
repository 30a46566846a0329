"""The outlines of letters, for formats that cannot count on a font."""

from functools import lru_cache
from io import BytesIO

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from rsprint.draw.fonts import Font
from rsprint.draw.numbers import spelled


class Glyphs:
    def __init__(self, font: Font) -> None:
        parsed = TTFont(BytesIO(font.data), lazy=True)
        self.units_per_em: int = parsed["head"].unitsPerEm
        self._names = parsed.getBestCmap()
        self._glyphs = parsed.getGlyphSet()
        self._drawn: dict[str, str] = {}

    def path_data(self, letter: str) -> str:
        """SVG path data in font units, y upward. Empty for a space."""
        if letter not in self._drawn:
            pen = SVGPathPen(self._glyphs, ntos=lambda value: spelled([value], 1))
            self._glyphs[self._names[ord(letter)]].draw(pen)
            self._drawn[letter] = pen.getCommands()
        return self._drawn[letter]


@lru_cache(maxsize=16)
def glyphs_of(font: Font) -> Glyphs:
    return Glyphs(font)
