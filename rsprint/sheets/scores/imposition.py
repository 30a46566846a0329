"""Divides a page of paper into the smaller sheets of a pad."""

from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect
from rsprint.errors import LayoutError
from rsprint.messages import Choice, Listing, Message
from rsprint.settings.values import Paper

# A5 is 148 mm wide and half of A4 is 148.5: so small a difference is no strip to cut off.
_TOLERANCE = 1.5
_TICK = 4


class Imposition(NamedTuple):
    width: float  # of the page
    height: float
    slots: list[Rect]

    @property
    def grid(self) -> tuple[int, int]:
        """Return how many columns and rows of sheets a page has."""
        return len({slot.x for slot in self.slots}), len({slot.y for slot in self.slots})

    def ticks(self, reach: Rect, clearance: float) -> list[tuple[XY, XY]]:
        """Return the cut marks as line segments, inside the printable area."""
        ticks = []
        for slot in self.slots:
            inner = slot.inset(clearance).overlap(reach)
            assert inner  # or no table would have fitted
            for x in (x for x in (slot.x, slot.right) if reach.x < x < reach.right):
                ticks += [((x, y), (x, y + _TICK)) for y in (inner.y, inner.bottom - _TICK)]
            for y in (y for y in (slot.y, slot.bottom) if reach.y < y < reach.bottom):
                ticks += [((x, y), (x + _TICK, y)) for x in (inner.x, inner.right - _TICK)]
        # Neighbours give the same tick twice.
        return list({(round(x, 3), round(y, 3)): ((x, y), end) for (x, y), end in ticks}.values())

    def unmarked_strips(self, reach: Rect) -> dict[str, float]:
        """Return the widths of the waste strips whose cuts lie in the margin and get no marks."""
        first = self.slots[0]
        strips = {"left": (first.x, reach.x), "top": (first.y, reach.y)}
        return {side: width for side, (width, margin) in strips.items() if 0 < width <= margin}


def impose(paper: Paper, size: str | Paper, *, landscape: bool) -> Imposition:
    """Return how sheets of a size are arranged on the paper, turned to fit the most.

    `size` is "full", "half", "quarter" or a sheet's own size. Raises LayoutError if none fits.
    """
    shares = {
        "full": (paper.width, paper.height),
        "half": (paper.width, paper.height / 2),
        "quarter": (paper.width / 2, paper.height / 2),
    }
    width, height = sorted(shares[size] if isinstance(size, str) else size[:2], reverse=landscape)
    pages = sorted([(paper.width, paper.height), (paper.height, paper.width)], reverse=landscape)
    best = max((_divide(*page, width, height) for page in pages), key=lambda i: len(i.slots))
    if not best.slots:
        name = Choice("scores.size", size) if isinstance(size, str) else size.name
        shares_named = [Choice("scores.size", share) for share in shares]
        message = Message(
            "{size} does not fit {paper}: choose from {choices}",
            size=name,
            paper=paper.name,
            choices=Listing(shares_named),
        )
        raise LayoutError(message, "scores.size")
    return best


def _divide(page_width: float, page_height: float, width: float, height: float) -> Imposition:
    def along(room: float, length: float) -> tuple[int, float]:
        count = int((room + _TOLERANCE) / length)
        return count, room if abs(room - count * length) <= _TOLERANCE else count * length

    (columns, across), (rows, down) = along(page_width, width), along(page_height, height)
    used = Rect((page_width - across) / 2, (page_height - down) / 2, across, down)
    return Imposition(page_width, page_height, used.grid(columns, rows) if columns * rows else [])
