"""Reads OpenType fonts with HarfBuzz, including collections and variable fonts."""

import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from rsprint.draw.text.clusters import UNSEEN
from rsprint.signals import signals_deferred

_OUTLINES = {"glyf", "CFF ", "CFF2"}
_COLOURED = {"CBDT", "COLR", "sbix"}  # their outlines, if any, are not what they show
_MOST_IN_A_COLLECTION = 100


class FontFace:
    """One font of a font file at one weight, opened with HarfBuzz.

    Threads may share it.
    """

    def __init__(self, data: bytes, index: int, weight: int) -> None:
        face = hb.Face(data, index)
        self.font = hb.Font(face)
        self.units_per_em: int = face.upem
        self.name: str = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        if any(axis.tag == "wght" for axis in face.axis_infos):
            self.font.set_variations({"wght": weight})
            self.name += f"-{weight}"
        self.key = f"{hashlib.sha1(data, usedforsecurity=False).hexdigest()}-{index}-{self.name}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FontFace) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def has(self, text: str) -> bool:
        return all(map(self.font.get_nominal_glyph, map(ord, UNSEEN.sub("", text))))

    def draw(self, glyph: int, pen: Any) -> None:
        with signals_deferred():
            self.font.draw_glyph_with_pen(glyph, pen)


class FontCandidate(NamedTuple):
    """The family, weights and letters of a font, for choosing one before it is loaded."""

    source: bytes | Path
    number: int  # in a collection
    family: str
    weights: tuple[float, float]  # the lightest and the boldest
    unusual: bool  # slanted, narrow or wide
    glyph_of: Callable[[int], int | None]

    def has(self, text: str) -> bool:
        return all(map(self.glyph_of, map(ord, UNSEEN.sub("", text))))

    def distance(self, weight: int) -> tuple[bool, float]:
        return self.unusual, max(0, self.weights[0] - weight, weight - self.weights[1])

    def face(self, weight: int) -> FontFace:
        data = self.source if isinstance(self.source, bytes) else self.source.read_bytes()
        return FontFace(data, self.number, weight)


def candidates_in(source: bytes | Path) -> Iterator[FontCandidate]:
    """Yield the fonts in a file that have outlines and whose licence flags allow embedding."""
    blob = hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(source)
    for number in range(min(hb.Face(blob).count, _MOST_IN_A_COLLECTION)):
        face = hb.Face(blob, number)
        tables = set(face.table_tags)
        if tables & _OUTLINES and not tables & _COLOURED and _may_be_embedded(face):
            font, names, styles = hb.Font(face), hb.OTNameIdPredefined, hb.StyleTag
            family = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
            weight = font.get_style_value(styles.WEIGHT)
            ranges = ((a.min_value, a.max_value) for a in face.axis_infos if a.tag == "wght")
            weights = next(ranges, (weight, weight))
            italic, width = map(font.get_style_value, (styles.ITALIC, styles.WIDTH))
            unusual = bool(italic) or width != 100
            yield FontCandidate(
                source, number, family or "", weights, unusual, font.get_nominal_glyph
            )


def _may_be_embedded(face: hb.Face) -> bool:
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    restricted, only_whole_or_as_bitmaps = rights & 0xF == 2, rights & 0x300
    return not restricted and not only_whole_or_as_bitmaps
