"""Lays out pages that are cut into pieces, so that the cut piles stack in order."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import joined, line
from rsprint.draw.scene import Item, Page, Path
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import deal

T = TypeVar("T")

GUTTER = 7.0


def cut_pages(
    pieces: Sequence[T], slots: Sequence[Rect], draw: Callable[[T, Rect], list[Item]], frame: Frame
) -> list[Page]:
    """Return pages with the pieces drawn in a grid of slots, and with cut lines between them."""
    area = frame.without_header
    lefts, tops = sorted({slot.x for slot in slots}), sorted({slot.y for slot in slots})
    cuts = [line((x - GUTTER / 2, area.y), (x - GUTTER / 2, area.bottom)) for x in lefts[1:]]
    cuts += [line((area.x, y - GUTTER / 2), (area.right, y - GUTTER / 2)) for y in tops[1:]]
    pages = []
    for dealt in deal(len(pieces), len(slots), stacking=True):
        items: list[Item] = [Path(joined(cuts), frame.look.hairline)] if cuts else []
        for index, slot in zip(dealt, slots, strict=False):
            items += draw(pieces[index], slot)
        pages.append(frame.page(None, 0, items, cover=True))
    return pages
