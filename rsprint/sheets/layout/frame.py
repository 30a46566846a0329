"""Provides a page's margins, header and footer, and the area that remains for its content.

Pages larger than A4 are scaled up from it, so `body` is in design units, and `true_size` gives
millimetres for what must keep its size. Smaller pages are never scaled down, since type would
shrink: they are laid out for their own size, in the smaller type of `Frame.look`. Large print is
laid out as for such a smaller page, and then scaled up.
"""

from collections.abc import Iterable, Sequence
from copy import copy

from rsprint.draw.geometry import IDENTITY, XY, Rect
from rsprint.draw.outlines import line
from rsprint.draw.scene import Group, Item, Page, Paint, Path
from rsprint.draw.text.style import Align
from rsprint.sheets.layout.flow import Block, pour
from rsprint.sheets.look import GAME, Look
from rsprint.sheets.look.theme import BOOK_TYPE, SMALL_PAGE_TYPE

_DESIGN_WIDTH, _DESIGN_HEIGHT = 186, 255
_SMALL_WIDTH, _SMALL_HEIGHT = 160, 215  # with less room either way, a page is small
_WIDTH_OF_A4 = 210
_LARGE_PRINT_SCALE = 16 / 9  # the layouts have room for type of 9 pt
_LARGE_PRINT_PICTURES = 1.45  # times their usual size on the paper
_TALLEST = 1.8  # in widths; longer paper stays blank at its ends
_BORDER = 12 / 210  # of the page's shorter side


def least_border(size: XY) -> float:
    """Return the smallest white border for a page of this size, whatever the margin setting."""
    return min(12, min(size) * _BORDER)


class Frame:
    def __init__(self, look: Look, size: XY | None = None, book_area: Rect | None = None) -> None:
        """Divide a page into header, body and footer. By default it is the paper, in portrait.

        `book_area` is the area inside the margins of a book's left page. A right page mirrors it.
        """
        self._is_in_book, self._aside = book_area is not None, ""
        self._has_numbers = True
        self._size = size = size or (look.paper.width, look.paper.height)
        inside = book_area or look.printable(size, clearance=0.5, least=least_border(size))
        self._shift_on_the_right = size[0] - inside.right - inside.x
        self.scale = max(1, min(inside.width / _DESIGN_WIDTH, inside.height / _DESIGN_HEIGHT))
        if look.is_large_print:
            self.scale = max(self.scale, _LARGE_PRINT_SCALE)
        inside = inside.inset(0, max(0, inside.height - inside.width * _TALLEST) / 2)
        designed = Rect(*(value / self.scale for value in inside))
        self.small = small = designed.width < _SMALL_WIDTH or designed.height < _SMALL_HEIGHT
        is_book_from_full_sheets = self._is_in_book and look.paper.width >= _WIDTH_OF_A4
        small_type = BOOK_TYPE if is_book_from_full_sheets else SMALL_PAGE_TYPE
        self.look = look.with_type(small_type) if small else look
        if look.is_large_print:
            self.look = look.for_zoom(self.scale)
        # What pictures and spaces measure here, for each millimetre that they measure on A4.
        self.proportion = max(0.5, min(1, designed.width / _DESIGN_WIDTH))
        if look.is_large_print:
            self.proportion = min(1, _LARGE_PRINT_PICTURES * designed.width / _DESIGN_WIDTH)
        self._folio_width = 7 if small else 12
        self._footer, self.without_header = designed.cut_bottom(4, 2 if small else 3)
        header, gap = (6.5, 3.5) if small else (9, 5)
        if look.is_large_print:  # a long title cannot shrink, so it gets two lines
            header = max(header, self.look.title.least_height("a\nb", designed.width))
        self._header, self.body = self.without_header.cut_top(header, gap)

    def with_aside(self, *texts: str) -> "Frame":
        """Return a copy of the frame that prints extra text in the header, such as the week."""
        frame = copy(self)
        frame._aside = " · ".join(filter(None, texts))
        return frame

    def without_numbers(self) -> "Frame":
        """Return a copy of the frame that prints no page numbers."""
        frame = copy(self)
        frame._has_numbers = False
        return frame

    def with_smaller_pictures(self, share: float) -> "Frame":
        """Return a copy of the frame whose pictures and spaces are scaled by the given factor."""
        frame = copy(self)
        frame.proportion *= share
        return frame

    def true_size(self, box: Rect) -> Rect:
        return Rect(*(value * self.scale for value in box))

    def page(
        self,
        title: str | None,
        number: int,
        items: Iterable[Item],
        true_size: Iterable[Item] = (),
        *,
        cover: bool = False,
    ) -> Page:
        """Return a page with the given items, header and footer.

        Without a title it has no header, and as a cover it has no number.
        """
        look = self.look
        on_the_left = self._is_in_book and number % 2 == 0
        cut = self._footer.cut_left if on_the_left else self._footer.cut_right
        folio, credit = cut(self._folio_width)
        inner: Align = "right" if on_the_left else "left"
        outer: Align = "left" if on_the_left else "right"
        designed = [] if title is None else self._header_items(title)
        designed += [*items, *look.credit(credit, inner)]
        if self._has_numbers and not cover:
            x = folio.x if on_the_left else folio.right
            style = look.strong.but(size=look.small.size)
            designed.append(style.line(str(number), x, folio.centre[1], outer))
        scaled = Group(tuple(designed), IDENTITY.scaled(self.scale))
        drawn = (scaled, *true_size)
        if self._is_in_book and not on_the_left:
            drawn = (Group(drawn, IDENTITY.moved(self._shift_on_the_right, 0)),)
        return Page(*self._size, drawn)

    def pages(
        self, title: str, blocks: Sequence[Block], first_number: int = 1, *, opening: bool = False
    ) -> list[Page]:
        """Flow the blocks onto as many framed pages as they need.

        With `opening`, the first page has no header.
        """
        poured = pour(blocks, self.without_header if opening else self.body, self.body)
        return [
            self.page(None if opening and not index else title, first_number + index, items)
            for index, items in enumerate(poured)
        ]

    def _header_items(self, title: str) -> list[Item]:
        look, header = self.look, self._header
        mark, text = header.cut_right(look.display.but(size=3 if self.small else 4).width(GAME), 6)
        items = look.wordmark(mark)
        if look.is_large_print and look.title.width(title) > text.width:
            items, text = [], header  # the game's name gives way
        if self._aside:
            style = look.strong.but(colour=look.theme.muted)
            if style.width(self._aside) + look.title.width(title) + 4 > text.width:
                items, text = [], header  # the game's name gives way
            free = max(text.width / 2, text.width - look.title.width(title) - 4)
            aside, text = text.cut_right(min(style.width(self._aside) + 0.1, free), 3)
            items += style.fit(self._aside, aside, "right")
        levels, width = look.theme.levels, 0.3 + 0.6 * look.theme.wash
        pieces = Rect(header.x, header.bottom + 0.9, header.width, 0).grid(len(levels), 1)
        rule = (
            Path(line(*piece.corners[:2]), Paint(stroke=colour, width=width))
            for piece, colour in zip(pieces, levels, strict=True)
        )
        return [*look.title.fit(title, text), *items, *rule]
