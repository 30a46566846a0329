"""Builds the rules leaflet's blocks: a card for each step, with its text and pictures."""

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import polygon, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.sheets.layout.cards import badge, card_frame
from rsprint.sheets.layout.flow import (
    Block,
    Draw,
    gap,
    headed,
    padded,
    paragraph,
    picture,
    spaced,
    stack,
)
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.look import Hue, Look
from rsprint.sheets.tile import diagram

_NARROWEST_TEXT = 46.0  # beside a picture


class Cards:
    """Builds the leaflet's cards, texts and pictures as blocks.

    Lengths are given as on A4, and shrink on a smaller page.
    """

    def __init__(self, frame: Frame, look: Look) -> None:
        self._look, self._unit = look, frame.proportion
        self._small = frame.small
        self.pad = max(1.8, 3.5 * self._unit**1.7)
        self._rim = self.pad * 0.7
        self.inside = frame.body.width - 2 * self.pad

    def card(self, hue: Hue, *rows: Block) -> Block:
        inner = stack(*spaced(rows, gap(self.pad * 0.8)))
        return padded(inner, self.pad, self.pad, lambda box: [card_frame(box, hue)])

    def ground(self, hue: Hue, inner: Block) -> Block:
        """Return a block that draws `inner` on a tinted background."""

        def tinted(box: Rect) -> list[Item]:
            return [Path(rectangle(box.inset(0.25), self.pad * 0.85), Paint(hue.ground))]

        return padded(inner, self._rim, self._rim, tinted)

    def on_ground(self, width: float) -> float:
        """Return the width available inside a tinted background of the given width."""
        return width - 2 * self._rim

    def aside_width(self, on_a4: float) -> float:
        """Return the width of a picture beside a text, or the full width if it must go below."""
        width = on_a4 * self._unit * (0.94 if self._small else 1)  # type shrinks less than pages
        return width if self.inside - width - self.pad >= _NARROWEST_TEXT else self.inside

    def text(self, number: int | None, key: str, words: str, hue: Hue, width: float) -> Block:
        """Return a block with a rule's heading, and each line of its text as a bullet point."""
        lines = [line for line in words.splitlines() if line.strip()]
        points = [self._point(line, hue, width, marked=len(lines) > 1) for line in lines]
        rows = [row for point in points for row in (gap(self._unit, 1.2 * self._unit), *point)][1:]
        return headed(self._heading(number, key, hue, width), 1.8 * self._unit, stack(*rows))

    def captioned(self, height: float, draw: Draw, words: str, width: float) -> Block:
        """Return a block that draws a picture with a caption below it."""
        style = self._look.strong.but(size=self._look.small.size)
        if style.width(words) > width:
            words = words.replace(": ", ":\n", 1)
        caption = paragraph(words, style, width, "centre")

        def both(box: Rect) -> list[Item]:
            below, above = box.cut_bottom(caption.height, 1.2)
            return draw(above) + caption.draw(below)

        drawn = picture(height, draw)
        return stack(drawn, gap(1.2), caption)._replace(draw=both)

    def note(self, key: str, width: float) -> Block:
        """Return a block with a dashed frame for a note that is not in the publisher's rules."""
        look, pad = self._look, self.pad
        style = look.small if self._small else look.body.but(size=look.strong.size)
        heading = paragraph(look.words(key), look.strong, width - 2 * pad)
        text = paragraph(look.words(f"{key}_text"), style, width - 2 * pad)
        edge = Paint(None, look.theme.muted, 0.25, (1.2, 1))

        def outline(box: Rect) -> list[Item]:
            return [Path(rectangle(box.inset(0.25), pad * 0.85), edge)]

        return padded(headed(heading, 0.5, text), pad, self._rim, outline)

    def _heading(self, number: int | None, key: str, hue: Hue, width: float) -> Block:
        look = self._look
        style = look.title.but(
            size=look.heading.size * (1.1 if self._small else 1.2), colour=hue.strong
        )
        height = style.size * 1.45
        text = paragraph(look.words(key), style, width - 1.3 * height if number else width)

        def draw(box: Rect) -> list[Item]:
            if number is None:
                return text.draw(box)
            items, rest = badge(str(number), box.cut_top(height)[0], hue, look.heading)
            return items + text.draw(rest._replace(height=text.height))

        return Block(max(height, text.height), draw)

    def _point(self, words: str, hue: Hue, width: float, *, marked: bool) -> list[Block]:
        """Return a bullet point as one block for each line, so that a page can break within it."""
        style = self._look.body
        indent = style.size * 1.05 if marked else 0

        def row(line: Block, first: bool) -> Block:
            def draw(box: Rect) -> list[Item]:
                margin, rest = box.cut_left(indent)
                if not (first and marked):
                    return line.draw(rest)
                mark = polygon(diagram.upright(margin.cut_right(indent / 3)[1], indent * 0.42))
                return [Path(mark, Paint(hue.strong)), *line.draw(rest)]

            return line._replace(draw=draw)

        lines = paragraph(words, style, width - indent).parts
        return [row(line, not index) for index, line in enumerate(lines)]
