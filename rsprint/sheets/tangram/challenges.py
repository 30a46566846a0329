"""The challenge pages."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Bookmark, Document, Item
from rsprint.settings.model import Hints, Tangram
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.marks import write_in
from rsprint.sheets.tangram.cards import Entry, card, facts
from rsprint.sheets.tangram.cover import cover_page

_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# Figures up to this many tile sides across share one scale; longer ones shrink to fit.
_COMMON_EXTENT = 4.1


def challenges_document(entries: Sequence[Entry], settings: Tangram, look: Look) -> Document:
    frame, words = Frame(look), look.words
    pages = [cover_page(entries, settings.hints, frame, look)]
    bookmarks = [Bookmark(words("how_to_play"), 0)]
    for first in range(0, len(entries), settings.per_page):
        items: list[Item] = []
        body = frame.body
        if settings.name_line:
            row, body = body.cut_top(10, 3)
            date, name = row.cut_right(50, 8)
            items += write_in(words("name"), name, look) + write_in(words("date"), date, look)
        cells = body.grid(*_GRIDS[settings.per_page], 4)
        for entry, cell in zip(entries[first : first + settings.per_page], cells, strict=False):
            items += _challenge(entry, settings.hints, cell, look)
            bookmarks.append(Bookmark(entry.title, len(pages)))
        pages.append(frame.page(words("challenges"), len(pages) + 1, items))
    title = look.document_title("challenges")
    return Document("challenges", title, words.code, tuple(pages), tuple(bookmarks))


def _challenge(entry: Entry, hints: Hints, box: Rect, look: Look) -> list[Item]:
    items, picture, last_line = card(entry, box, look)
    picture = picture.inset(2, 1)
    view = entry.view(picture, min(picture.width, picture.height) / _COMMON_EXTENT)
    return items + entry.hinted(hints, view, look) + facts(entry, last_line, look)
