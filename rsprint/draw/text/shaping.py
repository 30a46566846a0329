"""Shapes a line of text with HarfBuzz, after splitting it by direction, script and font."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb
from fontTools.pens.transformPen import TransformPen
from fontTools.unicodedata import script

from rsprint.draw.text.clusters import UNSEEN, clusters, is_emoji
from rsprint.draw.text.directions import Direction, levels, visual_order
from rsprint.draw.text.faces import FontFace

_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")  # spaces, digits, punctuation and marks


class ShapedCluster(NamedTuple):
    """The positioned glyphs that together draw some letters.

    Lengths are in font units.
    """

    face: FontFace
    letters: str  # from left to right, which is how readers of PDF expect them
    glyphs: tuple[tuple[int, int, int], ...]  # number, x and y
    advance: int

    @property
    def width(self) -> float:
        return self.advance / self.face.units_per_em

    def draw(self, pen: Any) -> None:
        for glyph, x, y in self.glyphs:
            self.face.draw(glyph, TransformPen(pen, (1, 0, 0, 1, x, y)))


class _Run(NamedTuple):
    level: int
    script: str
    face: FontFace


def words_of(text: str) -> list[list[str]]:
    """Split text into runs of clusters in one script, each of which should use one font.

    A space, digit or punctuation mark is a run of its own.
    """
    words = []
    for kind, group in groupby(clusters(text), lambda cluster: script(cluster[0])):
        word = list(group)
        words += [[cluster] for cluster in word] if kind in _NO_SCRIPT else [word]
    return words


class Shaper:
    def __init__(self, faces: tuple[FontFace, ...]) -> None:
        self._faces = faces
        # Fitting measures the same words again at every size.
        self.shapes = lru_cache(maxsize=4096)(self._shapes)

    def lacks(self, text: str) -> list[str]:
        lacking: list[str] = []
        for cluster in dict.fromkeys(clusters(text)):
            if not self._face_with(cluster):
                nowhere = [letter for letter in cluster if not self._face_with(letter)]
                lacking += nowhere or UNSEEN.sub("", cluster)
        return list(dict.fromkeys(lacking))

    def _face_with(self, text: str) -> FontFace | None:
        return next((face for face in self._faces if face.has(text)), None)

    def _shapes(self, text: str, direction: Direction = "") -> tuple[ShapedCluster, ...]:
        """Return the text's shaped glyphs from left to right, without emoji that no font has."""
        parts = clusters(text)
        kept = [each for each in parts if not is_emoji(each) or self._face_with(each[0])]
        if kept != parts:
            text = " ".join("".join(kept).split())
        groups = [(run, len(list(group))) for run, group in groupby(self._runs(text, direction))]
        spans = list(pairwise(accumulate((length for _, length in groups), initial=0)))
        order = visual_order([run.level for run, _ in groups])
        return tuple(shape for i in order for shape in _shaped(text, *spans[i], groups[i][0]))

    def _runs(self, text: str, direction: Direction) -> list[_Run]:
        """Return the embedding level, script and font of each letter in the text."""
        level_at = levels(text, direction)
        runs: list[_Run] = []
        for word in words_of(text):
            whole, kind = self._face_with("".join(word)), script(word[0][0])
            if kind in _NO_SCRIPT and runs:
                kind = runs[-1].script
                if word == [" "] and runs[-1].face.has(" "):
                    whole = runs[-1].face
            for cluster in word:
                face = whole or self._face_with(cluster) or self._face_with(cluster[0])
                if face is None:
                    raise LookupError(f"no font has {cluster!r}: will_print was not told of it")
                runs += [_Run(level_at[len(runs)], kind, face)] * len(cluster)
        return runs


def _shaped(text: str, start: int, end: int, run: _Run) -> Iterator[ShapedCluster]:
    backward = run.level % 2
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if backward else "ltr"
    buffer.script = run.script
    buffer.language = "und"  # or the machine's locale would choose between forms
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(run.face.font, buffer)
    placed = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    ends = dict(pairwise([*sorted({info.cluster for info, _ in placed}), end]))
    for first, group in groupby(placed, lambda each: each[0].cluster):
        glyphs, x = [], 0
        for info, position in group:
            glyphs.append((info.codepoint, x + position.x_offset, position.y_offset))
            x += position.x_advance
        letters = text[first : ends[first]]
        yield ShapedCluster(run.face, letters[::-1] if backward else letters, tuple(glyphs), x)
