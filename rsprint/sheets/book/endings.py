"""Draws the book's last pages: checklist, drawing page, certificate and back cover."""

import math
from collections.abc import Sequence

from rsprint.draw.scene import Item, Page
from rsprint.settings.gift import Gift
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.certificate import certificate
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import tick_box, write_in
from rsprint.sheets.puzzle.cover import SKY
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.tile.backs import face_down
from rsprint.sheets.tile.diagram import triangle_field, view_of
from rsprint.sheets.tile.examples import example
from rsprint.sheets.tile.sets import TileSet
from rsprint.tangram.hints import Hint

_LEAST_CELL, _LARGEST_CELL = 14.0, 36.0
_DRAWING_SIDE = 10.0


def tick_off_pages(entries: Sequence[Entry], frame: Frame, first: int) -> list[Page]:
    """Return the checklist pages, which show every puzzle as a small picture with a tick box."""
    look, body = frame.look, frame.body
    most, fewest = (max(1, int(body.width / size)) for size in (_LEAST_CELL, _LARGEST_CELL))
    for columns in range(fewest, most + 1):
        rows = max(1, int(body.height / (body.width / columns)))
        if columns * rows >= len(entries):
            break
    needed = min(rows, math.ceil(len(entries) / columns))
    cells = body.cut_top(min(body.height, 1.35 * needed * body.width / columns))[0].grid(
        columns, needed, 1.5
    )
    pages: list[Page] = []
    for start in range(0, len(entries), len(cells)):
        items: list[Item] = []
        for entry, cell in zip(entries[start:], cells, strict=False):
            hue = entry.hue(look)
            row, picture = cell.inset(1.6).cut_bottom(min(4.6, cell.width / 4.6), 1)
            tick, label = row.cut_right(row.height, 0.5)
            items += [card_frame(cell, hue), *entry.picture(Hint(), entry.view(picture), look)]
            items += [tick_box(tick, hue.strong), *look.strong.fit(entry.label, label)]
        pages.append(frame.page(look.words("tick_off"), first + len(pages), items))
    return pages


def drawing_page(frame: Frame, number: int) -> Page:
    """Return a page of blank triangles to draw on, which pads the book to a whole sheet."""
    look = frame.look
    name, field = frame.body.cut_bottom(11, 1)
    items = triangle_field(field, _DRAWING_SIDE, look) + write_in(
        look.words("blank_name"), name, look
    )
    return frame.page(look.words("blank"), number, items)


def certificate_page(count: int, gift: Gift, frame: Frame, number: int) -> Page:
    text = frame.look.words("certificate_text", count=count)
    items, _ = certificate(gift.title, text, frame.without_header, frame.look)
    return frame.page(None, number, items, cover=True)


def back_cover(sets: Sequence[TileSet], frame: Frame, number: int) -> Page:
    look, box = frame.look, frame.without_header
    unit = min(box.width, box.height / 1.4) / 100
    mark, rest = box.inset(9 * unit, 12 * unit).cut_bottom(9 * unit, 4 * unit)
    blurb, picture = rest.cut_bottom(30 * unit, 5 * unit)
    tiles = example("star").tiles
    view, items = view_of(tiles, picture), [card_frame(box, look.theme.hue(SKY), tinted=True)]
    for tile_set, tile in zip(sets, tiles, strict=True):
        items += face_down(tile_set, [view.each(tile.corners)], look.line, look)
    items += look.lead.but(size=4.2 * unit).fit(look.words("book_blurb"), blurb, "centre")
    return frame.page(None, number, items + look.wordmark(mark, centred=True), cover=True)
