"""Divides the paper into sheets, and deals a pad's sheets onto its pages."""

import math
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect
from rsprint.errors import LayoutError
from rsprint.settings.values import Paper

# A5 is 148 mm wide and half of A4 is 148.5: so small a difference is no strip to cut off.
_TOLERANCE = 1.5


class Imposition(NamedTuple):
    width: float  # of the page
    height: float
    slots: list[Rect]

    def ticks(self, margin: float) -> list[tuple[XY, XY]]:
        """Short marks on each cut, beside each sheet and as far out as a printer reaches."""
        reach = Rect(0, 0, self.width, self.height).inset(margin)
        found = {}
        for slot in self.slots:
            inner = slot.inset(margin)
            for x in (slot.x, slot.right):
                if reach.x < x < reach.right:
                    found[round(x, 3), round(inner.y, 3)] = (x, inner.y), (x, inner.y + 4)
                    found[round(x, 3), round(inner.bottom, 3)] = (
                        (x, inner.bottom - 4),
                        (x, inner.bottom),
                    )
            for y in (slot.y, slot.bottom):
                if reach.y < y < reach.bottom:
                    found[round(inner.x, 3), round(y, 3)] = (inner.x, y), (inner.x + 4, y)
                    found[round(inner.right, 3), round(y, 3)] = (
                        (inner.right - 4, y),
                        (inner.right, y),
                    )
        return list(found.values())


def impose(paper: Paper, size: str | Paper, *, landscape: bool) -> Imposition:
    """The page is turned so that the sheets on it read upright."""
    shares = {
        "full": (paper.width, paper.height),
        "half": (paper.width, paper.height / 2),
        "quarter": (paper.width / 2, paper.height / 2),
    }
    width, height = sorted(shares[size] if isinstance(size, str) else size[:2], reverse=landscape)
    pages = sorted([(paper.width, paper.height), (paper.height, paper.width)], reverse=landscape)
    best = max((_divide(*page, width, height) for page in pages), key=lambda i: len(i.slots))
    if not best.slots:
        name = size if isinstance(size, str) else size.name
        raise LayoutError(
            f"{name} does not fit {paper.name}: write full, half or quarter", "scores.size"
        )
    return best


def _divide(page_width: float, page_height: float, width: float, height: float) -> Imposition:
    def along(room: float, length: float) -> tuple[int, float]:
        count = int((room + _TOLERANCE) / length)
        return count, room if abs(room - count * length) <= _TOLERANCE else count * length

    (columns, across), (rows, down) = along(page_width, width), along(page_height, height)
    used = Rect((page_width - across) / 2, (page_height - down) / 2, across, down)
    return Imposition(page_width, page_height, used.grid(columns, rows) if columns * rows else [])


def deal(sheets: int, per_page: int, *, stacking: bool) -> list[range]:
    """Each page's sheets. With `stacking`, each place on the pages makes one pile in order."""
    pages = math.ceil(sheets / per_page)
    if stacking:
        return [range(page, sheets, pages) for page in range(pages)]
    return [range(page * per_page, min(sheets, (page + 1) * per_page)) for page in range(pages)]
