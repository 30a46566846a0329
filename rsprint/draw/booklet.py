"""Places a book's pages on sheets, so that they cut, fold and staple into reading order.

folio  a piece of paper that is folded once, and so carries four pages
"""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import IDENTITY
from rsprint.draw.scene import Group, Item, Page

PAGES_A_FOLIO = 4


def imposed(
    pages: Sequence[Page], rows: int, marks: Sequence[Item], *, tumble: bool, shift: float
) -> list[tuple[Page, Page]]:
    """The front and back of each sheet, which holds `rows` folios, one above the other.

    Each row makes one pile, and the piles stack from the top. With `tumble` the backs stand on
    their heads, for a sheet that is turned over its level edge. The first row's pages move down by
    `shift`, and the second row's move up, away from the paper's edges.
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
                y = row * height + (-shift if row else shift)
                items.append(Group(page.items, IDENTITY.moved(column * width, y)))
        if back and tumble:
            items = [Group(tuple(items), IDENTITY.turned(180, (width, rows * height / 2)))]
        return Page(2 * width, rows * height, (*items, *(() if back else marks)))

    return [(side(sheet, False), side(sheet, True)) for sheet in range(sheets)]
