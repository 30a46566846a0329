"""The challenge pages."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Bookmark, Document, Item
from rsprint.settings.model import Hints, Tangram
from rsprint.sheets import flow
from rsprint.sheets.frame import Frame
from rsprint.sheets.marks import write_in
from rsprint.sheets.tangram.cards import Entry, card, card_inside, facts, facts_height
from rsprint.sheets.tangram.cover import cover_pages

_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_LEAST_CARD = 44, 46
_NAME_LINE, _BELOW_NAME_LINE = 10, 3
# Figures up to this many tile sides across share one scale; longer ones shrink to fit.
_COMMON_EXTENT = 4.1


def card_places(settings: Tangram, frame: Frame) -> list[Rect]:
    """Fewer than `per_page`, where the cards would be too small."""
    body = frame.body.cut_top(_NAME_LINE, _BELOW_NAME_LINE)[1] if settings.name_line else frame.body
    return flow.cells(body, _GRIDS[settings.per_page], _LEAST_CARD, 3 if frame.small else 4)


def challenges_document(entries: Sequence[Entry], settings: Tangram, frame: Frame) -> Document:
    look, words = frame.look, frame.look.words
    pages = cover_pages(entries, settings.hints, frame)
    bookmarks = [Bookmark(words("how_to_play"), 0)]
    cells = card_places(settings, frame)
    for first in range(0, len(entries), len(cells)):
        items: list[Item] = []
        if settings.name_line:
            row = frame.body.cut_top(_NAME_LINE)[0]
            date, name = row.cut_right(50 * frame.proportion, 8 * frame.proportion)
            items += write_in(words("name"), name, look) + write_in(words("date"), date, look)
        for entry, cell in zip(entries[first:], cells, strict=False):
            items += _challenge(entry, settings.hints, cell, frame)
            bookmarks.append(Bookmark(entry.title, len(pages)))
        pages.append(frame.page(words("challenges"), len(pages) + 1, items))
    title = look.document_title("challenges")
    return Document("challenges", title, words.code, tuple(pages), tuple(bookmarks))


def _challenge(entry: Entry, hints: Hints, box: Rect, frame: Frame) -> list[Item]:
    look, compact = frame.look, frame.small
    foot = facts_height(entry, card_inside(box, compact=compact).width, look)
    items, picture, last_lines = card(entry, box, look, compact=compact, foot=foot)
    picture = picture.inset(0.3) if compact else picture.inset(2, 1)
    view = entry.view(picture, min(picture.width, picture.height) / _COMMON_EXTENT)
    return items + entry.hinted(hints, view, look) + facts(entry, last_lines, look)
