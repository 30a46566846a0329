"""Pages as sheets of paper, turned so that one setting of the printer serves them all.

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
    """A sheet of paper."""

    front: Page
    back: Page | None
    edge: Edge = "long"  # on which it must be flipped


def paired(pages: Sequence[Page], edge: Edge | None) -> list[Leaf]:
    """Two pages to a sheet. Without an edge, they turn like a book's."""
    own = edge or ("short" if pages[0].width > pages[0].height else "long")
    backs = [*pages[1::2], None]
    return [Leaf(front, back, own) for front, back in zip(pages[::2], backs, strict=False)]


def alike(leaves: Iterable[Leaf], edge: Edge, *, sideways: bool) -> list[Leaf]:
    """The same sheets, all upright or all sideways, and all flipping on this edge."""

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
