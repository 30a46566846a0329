"""Draws the seating plan for the wall, with a page or more for each round."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item, Page
from rsprint.draw.text.style import TextStyle
from rsprint.sheets.layout.cards import badge, card_frame
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import arrow
from rsprint.sheets.layout.paging import batches, cells
from rsprint.sheets.look import Hue, Look
from rsprint.sheets.tournament.event import Event, new_seating, round_hue

_LEAST_ROW, _TALLEST_ROW, _LEAST_WIDTH, _GUTTER = 8.6, 19.0, 70.0, 4.0
_OTHER_ROWS = 1.9  # a card's heading and padding


def wall_pages(event: Event, rounds: Sequence[int], frame: Frame) -> list[Page]:
    look, words, tables = frame.look, frame.look.words, event.most_tables
    top, area = frame.body.cut_top(18 * frame.proportion, 2)
    foot, area = area.cut_bottom(5.5)
    advice, area = area.cut_bottom(7, 2)
    rows = event.sizes[0] + _OTHER_ROWS
    columns = 2 if tables > 2 and area.width >= 2 * _LEAST_WIDTH + _GUTTER else 1
    needed = math.ceil(tables / columns)
    area = area.cut_top(min(area.height, needed * (rows * _TALLEST_ROW + _GUTTER)))[0]
    slots = cells(area, (columns, needed), (_LEAST_WIDTH, rows * _LEAST_ROW), _GUTTER)
    large, title = look.display.but(size=top.height / 1.4), event.title or words("tournament_sheet")
    pages = []
    for index in rounds:
        seated = [(n, table) for n, table in enumerate(event.rounds[index], start=1) if table]
        needs = words("tournament_sets", count=sum(len(table) for _, table in seated))
        hue, label = round_hue(index, look), words("tournament_round", number=index + 1)
        for some in batches(seated, len(slots)):
            items = _heading(event, index, label, top, large.but(colour=hue.strong), look)
            for (number, table), slot in zip(some, slots, strict=False):
                names = [event.names[entrant] for entrant in table]
                items += _card(number, names, slot, slot.height / rows, hue, look)
            items += look.lead.fit(words("tournament_order"), advice) + look.body.fit(needs, foot)
            pages.append(frame.page(title, 0, items, cover=True))
    return pages


def _heading(
    event: Event, index: int, label: str, box: Rect, style: TextStyle, look: Look
) -> list[Item]:
    if index not in event.reseated:
        return style.fit(label, box)
    left, right = box.cut_left(min(style.width(label) + 1, box.width / 2), 4)
    mark, advice = right.cut_top(0.55 * right.height)
    red = look.title.but(size=mark.height / 1.5, colour=look.theme.red)
    return [
        *style.fit(label, left),
        *red.fit(new_seating(event, look), mark, "right"),
        *look.body.fit(look.words("tournament_replaces"), advice, "right"),
    ]


def _card(
    number: int, names: Sequence[str], box: Rect, row: float, hue: Hue, look: Look
) -> list[Item]:
    head, rest = box.inset(0.35 * row, 0.3 * row).cut_top(1.05 * row, 0.25 * row)
    label = look.words("tournament_table", number=number)
    pill, _ = badge(f" {label} ", head, hue, look.title.but(size=0.62 * row))
    marks, rest = rest.cut_left(0.55 * row, 0.2 * row)
    items = [card_frame(box, hue, tinted=True), *pill]
    items.append(arrow((marks.centre[0], marks.y + row / 2), 0.45 * row, 0, look))
    style = look.heading.but(size=min(9, 0.72 * row))
    for name in names:
        cell, rest = rest.cut_top(row)
        items += style.fit(name, cell)
    return items
