"""Sets text by its measured width: single lines, wrapped paragraphs, and text that must fit."""

import re
from typing import Literal, NamedTuple

from rsprint.draw.fonts import Font
from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Colour, Item, Text
from rsprint.errors import LayoutError

Align = Literal["left", "centre", "right"]

LEADING = 1.36
_HALF_CAP_HEIGHT = 0.357
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
# Only a long word is ever broken, and only once the text has shrunk to this share of its size.
_BREAK_WORDS_AT = 0.66
_LONG_WORD = 16
_WORD = re.compile(r" *[^ -]*(?:(?<=\d) (?:mm|%)[^ ]*)?-*")  # a number keeps its unit


class TextStyle(NamedTuple):
    font: Font
    size: float
    colour: Colour

    def but(self, *, size: float | None = None, colour: Colour | None = None) -> "TextStyle":
        return TextStyle(self.font, size or self.size, colour or self.colour)

    def width(self, text: str) -> float:
        return self.font.width(text, self.size)

    def line(self, text: str, x: float, middle: float, align: Align = "left") -> Text:
        """One line whose capitals are centred on the height `middle`."""
        left = x - _SHARE[align] * self.width(text)
        baseline = middle + _HALF_CAP_HEIGHT * self.size
        return Text(left, baseline, text, self.font, self.size, self.colour)

    def wrap(self, text: str, width: float, *, break_words: bool = True) -> list[str]:
        lines = []
        for paragraph in text.strip().splitlines():
            current = ""
            for word in _WORD.findall(paragraph):
                breakable = break_words and len(word) > _LONG_WORD
                too_long = breakable and self.width(word.strip()) > width
                for piece in word if too_long else [word]:
                    if current and self.width(current + piece) > width + 1e-9:
                        lines.append(current.rstrip())
                        current, piece = "", piece.lstrip()
                    current += piece
            lines.append(current)
        return lines

    def height(self, text: str, width: float) -> float:
        return len(self.wrap(text, width)) * self.size * LEADING

    def fit(self, text: str, box: Rect, align: Align = "left", *, top: bool = False) -> list[Item]:
        """Wraps the text, and shrinks it as far as it must to stay inside the box."""
        if box.width <= 0 or box.height <= 0:
            message = "the page has no room for its text: take larger paper or a smaller margin"
            raise LayoutError(message, "margin")
        style = self
        while True:
            lines = style.wrap(
                text, box.width, break_words=style.size <= self.size * _BREAK_WORDS_AT
            )
            pitch = style.size * LEADING
            widest = max(map(style.width, lines), default=0)
            if len(lines) * pitch <= box.height + 1e-9 and widest <= box.width + 1e-9:
                break
            style = style.but(size=style.size * 0.96)
        x = box.x + _SHARE[align] * box.width
        y = box.y + pitch / 2 + (0 if top else (box.height - len(lines) * pitch) / 2)
        return [style.line(line, x, y + i * pitch, align) for i, line in enumerate(lines) if line]
