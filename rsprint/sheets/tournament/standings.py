"""Draws the standings, blank or filled in, with the rule that ranks them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item, Page
from rsprint.seating.ranking import Standing
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.look import Look
from rsprint.sheets.table.lettering import pad_hue
from rsprint.sheets.tournament.event import Event, Ranking, stars_key
from rsprint.sheets.tournament.ruled import column, ruled

T = TypeVar("T")

_HEAD, _LEAST_ROW, _TALLEST_ROW, _LEAST_COLUMN = 10.0, 7.0, 13.0, 10.0
_LEAST_FILLED_COLUMN = 13.0
_NAME_SHARE = 0.28  # of the width
_TOTALS = ("stars_column", "lead", "points_column", "games")


def blank_standings(event: Event, frame: Frame) -> list[Page]:
    """Return pages with a standings table to fill in by hand, split if it is too large."""
    look, words = frame.look, frame.look.words
    shared, area = _around_table(event.title, words("tournament_ranking"), event.sizes, frame)
    labels = [words("tournament_round", number=index + 1) for index in range(len(event.rounds))]
    labels += [words("sum"), words("tournament_lead"), words("place")]
    names, room = area.width * _NAME_SHARE, area.width * (1 - _NAME_SHARE)
    pages = []
    seated = [event.names[each] for each in event.seated]
    for rows in _evenly(seated, int((area.height - _HEAD) / _LEAST_ROW)):
        box = area.cut_top(min(area.height, _HEAD + len(rows) * _TALLEST_ROW))[0]
        for some in _evenly(labels, int(room / _LEAST_COLUMN)):
            columns = [column(words("name"), names, "name")]
            columns += [column(label, room / len(some)) for label in some]
            items = ruled(columns, rows, (), box, _HEAD, (), look)[0] + shared
            pages.append(frame.page(words("tournament_standings"), 0, items, cover=True))
    return pages


def filled_standings(ranking: Ranking, frame: Frame) -> list[Page]:
    """Return the pages of the filled-in standings, with the entrants in order of place.

    Each round's stars show where there is room for all. Evenings go on to further pages.
    """
    look, words = frame.look, frame.look.words
    rule = words("season_ranked" if ranking.is_season else "tournament_ranked")
    shared, area = _around_table(ranking.title, rule, ranking.table_sizes, frame)
    room = area.width * (1 - _NAME_SHARE)
    most_parts = int(room / _LEAST_FILLED_COLUMN) - len(_TOTALS) - 1
    parts: list[Sequence[int]] = [range(ranking.parts if ranking.parts <= most_parts else 0)]
    if ranking.is_season:
        parts = _evenly(range(ranking.parts), most_parts)
    return [
        frame.page(
            _heading(ranking, look), 0, _table(ranking, rows, some, area, look) + shared, cover=True
        )
        for rows in _evenly(ranking.standings, int((area.height - _HEAD) / _LEAST_ROW))
        for some in parts
    ]


def _heading(ranking: Ranking, look: Look) -> str:
    if ranking.is_final:
        return look.words("tournament_final")
    if ranking.is_season:
        return look.words("season_so_far")
    return look.words("tournament_after", number=ranking.parts)


def _table(
    ranking: Ranking, rows: Sequence[Standing], parts: Sequence[int], area: Rect, look: Look
) -> list[Item]:
    words, key = look.words, "season_evening" if ranking.is_season else "tournament_round"
    labels = [words(key, number=index + 1) for index in parts]
    labels += [words(f"tournament_{total}") for total in _TOTALS]
    width = area.width * (1 - _NAME_SHARE) / (len(labels) + 1)
    columns = [
        column(words("place"), width),
        column(words("name"), area.width * _NAME_SHARE, "name"),
    ]
    columns += [column(label, width) for label in labels]
    box = area.cut_top(min(area.height, _HEAD + len(rows) * _TALLEST_ROW))[0]
    names = [ranking.names[each.entrant] for each in rows]
    items, heads = ruled(columns, names, (), box, _HEAD, (), look)
    bands = box.cut_top(heads[0].height)[1].grid(1, len(rows))
    for each, band in zip(rows, bands, strict=True):
        cells = [band._replace(x=head.x, width=head.width).inset(0.7, 0.3) for head in heads]
        items += _row(each, parts, cells, look)
    return items


def _row(standing: Standing, parts: Sequence[int], cells: Sequence[Rect], look: Look) -> list[Item]:
    """Draw the numbers in one row of the standings.

    The name is drawn with the table.
    """

    def spelled(value: Fraction | None) -> str:
        if value is None or standing.place is None:
            return "–"
        return look.words.number(float(value)).replace("-", "−")

    total, bold = standing.total, look.heading.but(colour=pad_hue(look).strong)
    texts = [
        (bold, str(standing.place or "–")),
        (bold, ""),
        *((look.body, spelled(standing.stars_by_part.get(index))) for index in parts),
        (bold, spelled(total.stars)),
        (look.body, f"+{spelled(total.lead)}" if total.lead > 0 else spelled(total.lead)),
        (look.body, spelled(total.points)),
        (look.body, str(total.games)),
    ]
    return [
        item
        for (style, text), cell in zip(texts, cells, strict=True)
        for item in style.fit(
            text, cell.inset(0, max(0, cell.height - 1.5 * style.size) / 2), "centre"
        )
    ]


def _around_table(
    title: str, ranking: str, sizes: Sequence[int], frame: Frame
) -> tuple[list[Item], Rect]:
    """Draw the standings' title and scoring rule, and return them with the area for the table."""
    look, words, hue = frame.look, frame.look.words, frame.look.theme.hue(2)
    style = look.small if frame.small else look.body
    keys = (stars_key(size, look) for size in sorted(sizes))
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
