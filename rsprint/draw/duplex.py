"""Pairs pages into sheets of paper, and rotates them to suit one duplex setting.

Turning both sides of a sheet alike keeps each front over its back. To flip on the other edge, the
back alone takes a half turn.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rsprint.draw.geometry import IDENTITY
from rsprint.draw.scene import Group, Page

Edge = Literal["long", "short"]


class Leaf(NamedTuple):
    """One sheet of paper, with its front page and its back page."""

    front: Page
    back: Page | None
    edge: Edge = "long"  # on which it must be flipped


def paired(pages: Sequence[Page], edge: Edge | None) -> list[Leaf]:
    """Return the pages paired into two-sided sheets.

    Without an edge, the sheets flip as a book's do.
    """
    own = edge or ("short" if pages[0].width > pages[0].height else "long")
    backs = [*pages[1::2], None]
    return [Leaf(front, back, own) for front, back in zip(pages[::2], backs, strict=False)]


def with_same_orientation(leaves: Iterable[Leaf], edge: Edge, *, sideways: bool) -> list[Leaf]:
    """Return the sheets rotated so that all have one orientation and flip on one edge."""

    @lru_cache(maxsize=1024)  # equal pages stay one page, and are written once
    def turned(page: Page, upside_down: bool) -> Page:
        quarters = int((page.width > page.height) != sideways) + 2 * upside_down
        if not quarters:
            return page
        width, height = (page.height, page.width) if quarters % 2 else (page.width, page.height)
        centred = IDENTITY.moved(-page.width / 2, -page.height / 2)
        # The left edge of a sideways page is the top of an upright one, and is fed in first.
        place = centred.turned((-90 if sideways else 90) * quarters).moved(width / 2, height / 2)
        return Page(width, height, (Group(page.items, place),))

    return [
        Leaf(turned(front, False), back and turned(back, own != edge), edge)
        for front, back, own in leaves
    ]
