"""Arranges a book's pages on sheets, so that they cut, fold and staple into reading order.

A folio is a piece of paper that is folded once, and so carries four pages.
"""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import IDENTITY
from rsprint.draw.scene import Group, Item, Page

PAGES_A_FOLIO = 4


def moved_off_the_edges(pages: Sequence[Page], shift: float) -> list[Page]:
    """Return a quarter-size book's pages, each shifted towards the middle of its sheet."""
    sheets = math.ceil(len(pages) // PAGES_A_FOLIO / 2)

    def moved(index: int, page: Page) -> Page:
        folio = min(index, len(pages) - 1 - index) // 2
        place = IDENTITY.moved(0, shift if folio < sheets else -shift)
        return Page(page.width, page.height, (Group(page.items, place),))

    return [moved(index, page) for index, page in enumerate(pages)]


def imposed(
    pages: Sequence[Page], rows: int, marks: Sequence[Item], *, tumble: bool
) -> list[tuple[Page, Page]]:
    """Return the front and back of each printed sheet of a booklet.

    A sheet holds `rows` folios, one above the other. Each row makes one pile, and the piles stack
    from the top. With `tumble` the backs are upside down, for a sheet that is flipped on its
    horizontal edge.
    """
    width, height = pages[0].width, pages[0].height
    folios = len(pages) // PAGES_A_FOLIO
    sheets = math.ceil(folios / rows)

    def side(sheet: int, back: bool) -> Page:
        items: list[Item] = []
        for row, folio in enumerate(range(sheet, folios, sheets)):
            early = 2 * folio + back
            pair = pages[early], pages[-1 - early]
            for column, page in enumerate(pair if back else pair[::-1]):
                items.append(Group(page.items, IDENTITY.moved(column * width, row * height)))
        if back and tumble:
            items = [Group(tuple(items), IDENTITY.turned(180, (width, rows * height / 2)))]
        return Page(2 * width, rows * height, (*items, *(() if back else marks)))

    return [(side(sheet, False), side(sheet, True)) for sheet in range(sheets)]
