"""The upright page of a leaflet or book: margins, header and footer.

Such pages are designed for A4 and Letter and scaled to other papers. `body` is in design units,
and `true_body` in millimetres on the paper, for what must keep its size.
"""

from collections.abc import Iterable

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.outlines import line
from rsprint.draw.scene import Group, Item, Page, Path
from rsprint.sheets.look import GAME, Look

_DESIGN_WIDTH, _DESIGN_HEIGHT = 186, 255
_TALLEST = 1.8  # in widths; longer paper stays blank at its ends
_BORDER = 12 / 210  # of the paper's width


class Frame:
    def __init__(self, look: Look) -> None:
        self._look = look
        paper = look.paper
        border = max(look.margin + 0.5, min(12, paper.width * _BORDER))
        inside = Rect(0, 0, paper.width, paper.height).inset(border)
        self.scale = min(inside.width / _DESIGN_WIDTH, inside.height / _DESIGN_HEIGHT)
        inside = inside.inset(0, max(0, inside.height - inside.width * _TALLEST) / 2)
        designed = Rect(*(value / self.scale for value in inside))
        self._footer, self.without_header = designed.cut_bottom(4, 3)
        self._header, self.body = self.without_header.cut_top(9, 5)
        self.true_body = Rect(*(value * self.scale for value in self.body))

    def page(
        self, title: str | None, number: int, items: Iterable[Item], true_size: Iterable[Item] = ()
    ) -> Page:
        """Without a title the page has no header."""
        look = self._look
        folio, credit = self._footer.cut_right(12)
        designed = [
            *(self._header_items(title) if title is not None else ()),
            *items,
            *look.fine.fit(look.words("credit"), credit),
            *look.strong.but(size=look.small.size).fit(str(number), folio, "right"),
        ]
        scaled = Group(tuple(designed), IDENTITY.scaled(self.scale))
        return Page(look.paper.width, look.paper.height, (scaled, *true_size))

    def _header_items(self, title: str) -> list[Item]:
        look, header = self._look, self._header
        mark, text = header.cut_right(look.display.font.width(GAME, 4), 6)
        rule = line((header.x, header.bottom + 0.8), (header.right, header.bottom + 0.8))
        return [*look.title.fit(title, text), *look.wordmark(mark), Path(rule, look.line)]
