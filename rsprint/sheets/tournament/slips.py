"""Draws a slip for each entrant, with their seat in each round and room for their stars."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import joined, line
from rsprint.draw.scene import Item, Page, Path
from rsprint.errors import LayoutError
from rsprint.messages import counted
from rsprint.sheets.layout.cards import badge, card_frame
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import cells
from rsprint.sheets.layout.piles import GUTTER, cut_pages
from rsprint.sheets.look import Look
from rsprint.sheets.tournament.event import Event, new_seating, round_hue

_ROW, _LEAST_ROW, _AROUND_ROWS, _LEAST_WIDTH = 6.3, 3.0, 24.0, 55.0
_HEADINGS = ("round", "table", "seat", "stars")


def slip_pages(event: Event, entrants: Sequence[int], frame: Frame) -> list[Page]:
    look, count = frame.look, len(event.rounds)
    least = _LEAST_WIDTH, _AROUND_ROWS + count * _ROW
    slots = cells(frame.without_header, (3, 6), least, GUTTER)
    if slots[0].height < _AROUND_ROWS + count * _LEAST_ROW:
        message = counted(
            "{count} round does not fit a slip on {paper}: take larger paper",
            "{count} rounds do not fit a slip on {paper}: take larger paper",
            count,
            paper=look.paper.name,
        )
        raise LayoutError(message, "tournament.rounds")

    def draw(entrant: int, box: Rect) -> list[Item]:
        return _slip(event, entrant, box, look)

    return cut_pages(entrants, slots, draw, frame)


def _slip(event: Event, entrant: int, box: Rect, look: Look) -> list[Item]:
    name, places = event.names[entrant], event.places_of(entrant)
    style, title = (
        look.small.but(colour=look.theme.muted),
        event.title or look.words("tournament_sheet"),
    )
    if event.reseated:
        style, title = look.strong.but(colour=look.theme.red), new_seating(event, look)
    top, rest = box.inset(3, 2).cut_top(5)
    name_box, rest = rest.cut_top(9.5, 0.5)
    head, rest = rest.cut_top(5)
    rows = rest.grid(1, len(places))
    items = [
        card_frame(box, look.theme.hue(2)),
        *style.fit(title, top),
        *look.title.but(size=5.2).fit(name, name_box),
        Path(joined(line(*row.corners[:2]) for row in rows), look.hairline),
    ]
    for key, cell in zip(_HEADINGS, head.grid(4, 1), strict=True):
        items += look.small.fit(look.words(f"tournament_{key}_column"), cell, "centre")
    across = min(5.5, 0.76 * rows[0].height)
    figures, size = look.strong.but(size=0.58 * across), 0.8 * across
    for index, (row, place) in enumerate(zip(rows, places, strict=True)):
        table, seat = place or ("–", "–")
        first, second, third, _ = (cell.centre for cell in row.grid(4, 1))
        width = max(across, figures.width(str(index + 1)) + 3)
        pill = Rect(first[0] - width / 2, first[1] - across / 2, width, across)
        items += badge(str(index + 1), pill, round_hue(index, look), figures)[0]
        items.append(look.title.but(size=size).line(str(table), *second, "centre"))
        items.append(look.body.but(size=0.8 * size).line(str(seat), *third, "centre"))
    return items
