"""The standings, to fill in or filled in, with the rule that ranks them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from rsprint import limits
from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item, Page
from rsprint.seating.ranking import Standing
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.look import Look
from rsprint.sheets.table.lettering import pad_hue
from rsprint.sheets.tournament.event import Event, stars_key
from rsprint.sheets.tournament.ruled import column, ruled

T = TypeVar("T")

_HEAD, _LEAST_ROW, _TALLEST_ROW, _LEAST_COLUMN = 10.0, 7.0, 13.0, 10.0
_LEAST_FILLED_COLUMN = 13.0
_NAME_SHARE = 0.28  # of the width


def blank_standings(event: Event, frame: Frame) -> list[Page]:
    """Columns or rows that have no room go on to further pages."""
    look, words = frame.look, frame.look.words
    shared, area = _around_table(event.title, words("tournament_ranking"), frame)
    labels = [words("tournament_round", number=index + 1) for index in range(len(event.rounds))]
    labels += [words("sum"), words("tournament_lead"), words("place")]
    names, room = area.width * _NAME_SHARE, area.width * (1 - _NAME_SHARE)
    pages = []
    for rows in _evenly(event.names, int((area.height - _HEAD) / _LEAST_ROW)):
        box = area.cut_top(min(area.height, _HEAD + len(rows) * _TALLEST_ROW))[0]
        for some in _evenly(labels, int(room / _LEAST_COLUMN)):
            columns = [column(words("name"), names, "name")]
            columns += [column(label, room / len(some)) for label in some]
            items = ruled(columns, rows, (), box, _HEAD, (), look)[0] + shared
            pages.append(frame.page(words("tournament_standings"), 0, items, cover=True))
    return pages


def filled_standings(
    event: Event, standings: Sequence[Standing], frame: Frame, *, is_over: bool
) -> list[Page]:
    """In order of place. Each round's stars show too, where there is room for them all."""
    look, words = frame.look, frame.look.words
    shared, area = _around_table(event.title, words("tournament_ranked"), frame)
    names, room = area.width * _NAME_SHARE, area.width * (1 - _NAME_SHARE)
    totals = [
        words(f"tournament_{key}") for key in ("stars_column", "lead", "points_column", "games")
    ]
    rounds = range(event.played if (event.played + 5) * _LEAST_FILLED_COLUMN <= room else 0)
    labels = [*(words("tournament_round", number=index + 1) for index in rounds), *totals]
    width = room / (len(labels) + 1)
    columns = [column(words("place"), width), column(words("name"), names, "name")]
    columns += [column(label, width) for label in labels]
    title = words("tournament_final") if is_over else words("tournament_after", number=event.played)
    pages = []
    for some in _evenly(standings, int((area.height - _HEAD) / _LEAST_ROW)):
        box = area.cut_top(min(area.height, _HEAD + len(some) * _TALLEST_ROW))[0]
        rows = [event.names[each.entrant] for each in some]
        items, heads = ruled(columns, rows, (), box, _HEAD, (), look)
        for each, band in zip(
            some, box.cut_top(heads[0].height)[1].grid(1, len(some)), strict=True
        ):
            cells = [band._replace(x=head.x, width=head.width).inset(0.7, 0.3) for head in heads]
            items += _row(each, rounds, cells, look)
        pages.append(frame.page(title, 0, items + shared, cover=True))
    return pages


def _row(standing: Standing, rounds: range, cells: Sequence[Rect], look: Look) -> list[Item]:
    """Place and stars stand out. The name, in the second cell, is the grid's to draw."""

    def spelled(value: Fraction | None) -> str:
        return "–" if value is None else look.words.number(float(value)).replace("-", "−")

    lead = f"+{spelled(standing.lead)}" if standing.lead > 0 else spelled(standing.lead)
    bold = look.heading.but(colour=pad_hue(look).strong)
    texts = [
        (bold, str(standing.place)),
        (bold, ""),
        *((look.body, spelled(standing.by_round.get(index))) for index in rounds),
        (bold, spelled(standing.stars)),
        (look.body, lead),
        (look.body, spelled(standing.points)),
        (look.body, str(len(standing.by_round))),
    ]
    return [
        item
        for (style, text), cell in zip(texts, cells, strict=True)
        for item in style.fit(
            text, cell.inset(0, max(0, cell.height - 1.5 * style.size) / 2), "centre"
        )
    ]


def _around_table(title: str, ranking: str, frame: Frame) -> tuple[list[Item], Rect]:
    """The title and the rule, and the room between them. Any size of table may yet come up."""
    look, words, hue = frame.look, frame.look.words, frame.look.theme.hue(2)
    style = look.small if frame.small else look.body
    keys = (stars_key(size, look) for size in range(2, limits.PLAYERS + 1))
    rule = "\n".join([*keys, f"{words('tournament_level')} {ranking}"])
    height = min(style.height(rule, frame.body.width - 6) + 9, frame.body.height / 2)
    panel, area = frame.body.cut_bottom(height, 3)
    heading, text = panel.inset(3, 2).cut_top(4.9)
    items = [
        card_frame(panel, hue, tinted=True),
        *look.strong.fit(words("tournament_ours"), heading),
        *style.fit(rule, text),
    ]
    if title:
        top, area = area.cut_top(7 * frame.proportion + 1, 2)
        items += look.heading.fit(title, top)
    return items, area


def _evenly(items: Sequence[T], most: int) -> list[Sequence[T]]:
    count = math.ceil(len(items) / max(1, most))
    return batches(items, math.ceil(len(items) / count))
