"""Lays out text by its measured width: single lines, wrapped paragraphs, and fitted boxes."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rsprint.draw.geometry import PT, Rect
from rsprint.draw.scene import Colour, Item, Text
from rsprint.draw.text.breaks import unbreakable_pieces
from rsprint.draw.text.clusters import clusters
from rsprint.draw.text.directions import Direction, direction_of, has_right_to_left
from rsprint.draw.text.fonts import Font

Align = Literal["left", "centre", "right"]

LEAST_SIZE = 6.01 * PT  # no type is smaller, even after a file has rounded its numbers
LEADING = 1.36
_TIGHT_LEADING = 1.12
_HALF_CAP_HEIGHT = 0.357
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
# Only a long word is ever broken, and only once the text has shrunk to this share of its size.
_BREAK_WORDS_AT = 0.66
_LONG_WORD = 16
# A line may end after a hyphen, but not in a file's name or a range. A number keeps its unit,
# and a word keeps the punctuation that French sets off with a space.
_WORD = re.compile(
    r" *(?:« )?(?:[\w-]+\.pdf[^ ]*|\d+-\d+(?![^ ])|[^ -]*(?:(?<=\d) (?:mm|%)[^ ]*)?-*)"
    r"(?: [:;?!»][^ ]*)*"
)
# Chinese and Japanese have no spaces: what is longer than a name breaks between any two signs.
_UNSPACED = (("\u3040", "\u30ff"), ("\u3400", "\u9fff"), ("\U00020000", "\U0003ffff"))
_LONG_UNSPACED = 6


class _Line(str):
    """A line of text that remembers the direction of the paragraph it was wrapped from."""

    direction: Direction


def _is_unspaced(letter: str) -> bool:
    return any(first <= letter <= last for first, last in _UNSPACED)


def _line_of(paragraph: str, text: str) -> str:
    known = paragraph.direction if isinstance(paragraph, _Line) else None
    if not known and not has_right_to_left(paragraph):
        return text
    line = _Line(text)
    line.direction = known or direction_of(paragraph)
    return line


class TextStyle(NamedTuple):
    font: Font
    size: float
    colour: Colour
    least_size: float = LEAST_SIZE  # below which it never shrinks

    def but(self, *, size: float | None = None, colour: Colour | None = None) -> "TextStyle":
        size = max(self.least_size, size or self.size)
        return TextStyle(self.font, size, colour or self.colour, self.least_size)

    @property
    def smallest(self) -> "TextStyle":
        return self.but(size=self.least_size)

    def width(self, text: str) -> float:
        return self.font.width(text, self.size)

    def line(self, text: str, x: float, middle: float, align: Align = "left") -> Text:
        """Return one line of text, with its capitals centred vertically on `middle`."""
        left = x - _SHARE[align] * self.width(text)
        baseline = middle + _HALF_CAP_HEIGHT * self.size
        direction = text.direction if isinstance(text, _Line) else ""
        text = text.replace("\n", " ") if "\n" in text else text
        return Text(left, baseline, text, self.font, self.size, self.colour, "", direction)

    def wrap(self, text: str, width: float, *, break_words: bool = True) -> list[str]:
        if isinstance(text, _Line):  # equal text may run the other way
            return self._wrapped(text, width, break_words)
        return list(_cached_wrap(self, text, width, break_words))

    def _wrapped(self, text: str, width: float, break_words: bool) -> list[str]:
        lines = []
        for paragraph in text.strip().splitlines():
            current = ""
            for word in _WORD.findall(paragraph):
                breakable = break_words and len(word) > _LONG_WORD
                if not word.isascii() and any(map(_is_unspaced, word)):
                    breakable = break_words or len(word.strip()) > _LONG_UNSPACED
                too_long = breakable and self.width(word.strip()) > width
                for piece in unbreakable_pieces(word) if too_long else [word]:
                    if current and self.width(current + piece) > width + 1e-9:
                        lines.append(_line_of(paragraph, current.rstrip()))
                        current, piece = "", piece.lstrip()
                    current += piece
            lines.append(_line_of(paragraph, current))
        return lines

    def height(self, text: str, width: float) -> float:
        return len(self.wrap(text, width)) * self.size * LEADING

    def least_height(self, text: str, width: float) -> float:
        """Return the smallest height of a box in which `fit` prints the whole text."""
        return len(self.smallest.wrap(text, width)) * self.least_size * _TIGHT_LEADING

    def first_fitting(self, wordings: Iterable[str], box: Rect) -> str:
        """Return the first of the wordings that fits the box, or an empty text if none does."""
        return next((text for text in wordings if self.fits(text, box)), "")

    def fits(self, text: str, box: Rect) -> bool:
        """Return whether `fit` can print the whole text in the box without cutting it short."""
        return self._largest(text, box) is not None

    def fit(self, text: str, box: Rect, align: Align = "left", *, top: bool = False) -> list[Item]:
        """Return the text wrapped and shrunk to fit the box.

        If it does not fit at the smallest size, it is cut short.
        """
        setting = self._largest(text, box)
        style, lines, pitch = setting or self._shortened(text, box)
        x = box.x + _SHARE[align] * box.width
        y = box.y + pitch / 2 + (0 if top else (box.height - len(lines) * pitch) / 2)
        set_lines = [style.line(line, x, y + i * pitch, align) for i, line in enumerate(lines)]
        if setting is None:
            set_lines[-1] = replace(set_lines[-1], shortened_from=text)
        return [line for line in set_lines if line.text or line.shortened_from]

    def _largest(self, text: str, box: Rect) -> "_FittedText | None":
        style = self
        while True:
            smallest = style.size <= self.least_size
            breaking = smallest or style.size <= self.size * _BREAK_WORDS_AT
            lines = style.wrap(text, box.width, break_words=breaking)
            if not lines:
                return _FittedText(style, lines, 0)
            pitch = min(style.size * LEADING, box.height / len(lines))
            low_enough = pitch + 1e-9 >= style.size * (_TIGHT_LEADING if smallest else LEADING)
            if low_enough and max(map(style.width, lines)) <= box.width + 1e-9:
                return _FittedText(style, lines, pitch)
            if smallest:
                return None
            style = style.but(size=style.size * 0.96)

    def _shortened(self, text: str, box: Rect) -> "_FittedText":
        """Return the lines that fit the box at the smallest size, ending in an ellipsis.

        If nothing fits, there is one empty line.
        """
        style, pitch = self.smallest, self.least_size * _TIGHT_LEADING
        mark = "..." if self.font.lacks("…") else "…"
        lines = style.wrap(text, box.width)[: max(0, int(box.height / pitch))]
        too_wide = (i for i, line in enumerate(lines) if style.width(line) > box.width)
        *whole, last = lines[: next(too_wide, len(lines)) + 1] or [""]
        kept = last
        while kept and style.width(kept + mark) > box.width:
            kept = "".join(clusters(kept)[:-1]).rstrip()
        return _FittedText(style, [*whole, _line_of(last, kept and kept + mark)], pitch)


# Most texts are wrapped several times: to measure them, to draw them, and on each page.
_cached_wrap = lru_cache(maxsize=4096)(TextStyle._wrapped)


class _FittedText(NamedTuple):
    style: TextStyle
    lines: list[str]
    pitch: float
