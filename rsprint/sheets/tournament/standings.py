"""The standings, to fill in, with the rule that ranks them."""

import math
from collections.abc import Sequence
from typing import TypeVar

from rsprint.draw.scene import Page
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.tournament.event import Event, stars_key
from rsprint.sheets.tournament.ruled import column, ruled

T = TypeVar("T")

_HEAD, _LEAST_ROW, _TALLEST_ROW, _LEAST_COLUMN = 10.0, 7.0, 13.0, 10.0
_NAME_SHARE = 0.28  # of the width


def standings_pages(event: Event, frame: Frame) -> list[Page]:
    """Columns or rows that have no room go on to further pages."""
    look, words, hue = frame.look, frame.look.words, frame.look.theme.hue(2)
    style = look.small if frame.small else look.body
    keys = "\n".join(stars_key(size, look) for size in event.sizes)
    rule = f"{keys}\n{words('tournament_level')} {words('tournament_ranking')}"
    height = min(style.height(rule, frame.body.width - 6) + 9, frame.body.height / 2)
    panel, area = frame.body.cut_bottom(height, 3)
    heading, text = panel.inset(3, 2).cut_top(4.9)
    shared = [
        card_frame(panel, hue, tinted=True),
        *look.strong.fit(words("tournament_ours"), heading),
        *style.fit(rule, text),
    ]
    if event.title:
        top, area = area.cut_top(7 * frame.proportion + 1, 2)
        shared += look.heading.fit(event.title, top)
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


def _evenly(items: Sequence[T], most: int) -> list[Sequence[T]]:
    count = math.ceil(len(items) / max(1, most))
    return batches(items, math.ceil(len(items) / count))
