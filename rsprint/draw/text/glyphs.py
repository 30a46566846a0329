"""The outlines of letters, for formats that cannot count on a font.

A font that is set letter by letter has TrueType outlines, which are read here directly. HarfBuzz
would take three times as long, and a browser would have to fetch it for the first page.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from struct import unpack_from
from typing import TYPE_CHECKING

from rsprint.draw.geometry import Transform
from rsprint.draw.numbers import speller
from rsprint.draw.text.fonts import FontFile, damage_explained

if TYPE_CHECKING:
    from rsprint.draw.text.shaping import ShapedCluster

_Point = tuple[float, float, bool]  # and whether it lies on the curve
_HEADER = 10  # bytes: the number of contours, and the box

# The flags of a point, and of a component, as the OpenType specification has them under "glyf".
_ON_CURVE, _SHORT_X, _SHORT_Y, _REPEAT, _SAME_X, _SAME_Y = 1, 2, 4, 8, 16, 32
_WORDS, _OFFSETS, _SCALE, _MORE, _XY_SCALE, _MATRIX = 1, 2, 8, 32, 64, 128


class Glyphs:
    """The outlines of a font that is set letter by letter."""

    def __init__(self, file: FontFile) -> None:
        self._file, self._face = file, file.embeddable.face
        self._table: bytes = self._face.get_table("glyf")
        self.units_per_em: int = self._face.unitsPerEm
        self.path_data = lru_cache(maxsize=4096)(self._path_data)

    def _path_data(self, letter: str) -> str:
        """SVG path data in font units, y upward. Empty for a space."""
        number = self._file.glyph_number(letter)
        with damage_explained():
            data = "".join(map(_contour_data, self._placed_contours(number)))
            if not data and letter.isascii() and letter.isalnum():
                raise ValueError("a letter has no outline")
        return data

    def _glyph(self, number: int) -> bytes:
        start, end = self._face.glyphPos[number : number + 2]
        return self._table[start:end]

    def _placed_contours(self, number: int) -> list[list[_Point]]:
        """Its left edge is where the font's metrics say, whatever the outline's own box is."""
        if not (glyph := self._glyph(number)):
            return []
        bearing = (self._face.hmetrics[number][1] + 2**15) % 2**16 - 2**15  # read without sign
        shift = bearing - unpack_from(">h", glyph, 2)[0]
        return [[(x + shift, y, on) for x, y, on in each] for each in self._contours(number)]

    def _contours(self, number: int) -> list[list[_Point]]:
        glyph = self._glyph(number)
        count = unpack_from(">h", glyph)[0] if glyph else 0
        if count >= 0:
            return _own_contours(glyph, count) if count else []
        contours: list[list[_Point]] = []
        for part, place, anchors in _components(glyph):
            own = self._contours(part)
            if anchors:  # one of its points comes to lie on one of those before it
                x, y, _ = [point for each in contours for point in each][anchors[0]]
                u, v = place([point for each in own for point in each][anchors[1]][:2])
                place = place.then(Transform(1, 0, 0, 1, x - u, y - v))
            contours += [[(*place((x, y)), on) for x, y, on in each] for each in own]
        return contours


def _own_contours(glyph: bytes, count: int) -> list[list[_Point]]:
    *lasts, instructions = unpack_from(f">{count + 1}H", glyph, _HEADER)
    stream = iter(glyph[_HEADER + 2 * (count + 1) + instructions :])
    flags: list[int] = []
    while len(flags) <= lasts[-1]:
        flag = next(stream)
        flags += [flag] * (1 + next(stream) if flag & _REPEAT else 1)
    xs = list(accumulate(_steps(stream, flags, _SHORT_X, _SAME_X)))
    ys = accumulate(_steps(stream, flags, _SHORT_Y, _SAME_Y))
    points: list[_Point] = [
        (x, y, bool(flag & _ON_CURVE)) for x, y, flag in zip(xs, ys, flags, strict=True)
    ]
    return [points[before + 1 : last + 1] for before, last in pairwise([-1, *lasts])]


def _steps(stream: Iterator[int], flags: list[int], short: int, same: int) -> Iterator[int]:
    for flag in flags:
        if flag & short:  # the other flag is then its sign
            yield next(stream) if flag & same else -next(stream)
        else:
            yield 0 if flag & same else int.from_bytes((next(stream), next(stream)), signed=True)


def _components(glyph: bytes) -> Iterator[tuple[int, Transform, tuple[int, ...]]]:
    """Each one's glyph and place, and the two points to match if that has no offset."""
    at, flags = _HEADER, _MORE
    while flags & _MORE:
        flags, number = unpack_from(">HH", glyph, at)
        kind, size = ("h", 2) if flags & _WORDS else ("b", 1)
        pair = unpack_from(">2" + (kind if flags & _OFFSETS else kind.upper()), glyph, at + 4)
        count = 4 if flags & _MATRIX else 2 if flags & _XY_SCALE else 1 if flags & _SCALE else 0
        given = [each / 2**14 for each in unpack_from(f">{count}h", glyph, at + 4 + 2 * size)]
        scales = given or [1]
        matrix = given if count == 4 else (scales[0], 0, 0, scales[-1])
        offset, anchors = (pair, ()) if flags & _OFFSETS else ((0, 0), pair)
        yield number, Transform(*matrix, *offset), anchors
        at += 4 + 2 * size + 2 * count


def _contour_data(points: list[_Point]) -> str:
    """Halfway between two points that are off the curve lies one that is on it."""
    whole: list[_Point] = []
    for before, point in pairwise([*points[-1:], *points]):
        if not (before[2] or point[2]):
            whole.append(((before[0] + point[0]) / 2, (before[1] + point[1]) / 2, True))
        whole.append(point)
    if len(whole) < 2:
        return ""
    start = 0 if whole[0][2] else 1
    first, *others = whole[start:] + whole[:start]
    if not others[-1][2]:  # a last straight line comes with closing it
        others.append(first)
    spell = speller(1)
    parts = [f"M{spell(first[0])} {spell(first[1])}"]
    for before, (x, y, is_on) in pairwise([first, *others]):
        command = "Q" if not is_on else "L" if before[2] else " "
        parts.append(f"{command}{spell(x)} {spell(y)}")
    return "".join(parts) + "Z"


@lru_cache(maxsize=8)
def glyphs_of(font: FontFile) -> Glyphs:
    return Glyphs(font)


def shape_data(shape: "ShapedCluster") -> str:
    """A shaped glyph's outline, in the form that `Glyphs.path_data` gives."""
    from fontTools.pens.svgPathPen import SVGPathPen

    pen = SVGPathPen(None, ntos=speller(1))
    with damage_explained():
        shape.draw(pen)
    return str(pen.getCommands())
