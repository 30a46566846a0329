"""Computes the widths of a table's columns, and splits them across sheets if necessary."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.text.style import TextStyle
from rsprint.settings.files.table import Column, ScoreTable
from rsprint.sheets.layout.paging import runs
from rsprint.sheets.look import Look
from rsprint.sheets.table.lettering import least_width

_MOST_GIVEN = 0.25  # of its width, by a column or a part to a neighbour that needs it
_LONGEST_WORD = 22.0  # mm: a longer one is broken instead
Band = tuple[Column, ...]


class Span(NamedTuple):
    x: float
    width: float

    def of(self, band: Rect) -> Rect:
        return band._replace(x=self.x, width=self.width)


class PlacedColumn(NamedTuple):
    column: Column
    span: Span
    parts: list[Span]
    labels: list[str]  # of the parts: the short ones where the others have no room


def place_columns(table: ScoreTable, box: Rect, look: Look) -> list[PlacedColumn]:
    """Return the position and width of each of a table's columns within the box.

    Spare width goes to the columns that are written in.
    """
    columns = table.columns
    stretch = box.width / sum(column.width for column in columns)
    modest = ("number", "name") if table.lists_puzzles else ("number",)
    shares = [c.width * min(stretch, 1.2 if c.content in modest else stretch) for c in columns]
    widths = [share * box.width / sum(shares) for share in shares]
    number = least_width(look.strong, str(len(table.rows)))
    for_numbers = [number if column.content == "number" else 0 for column in columns]
    name = _widest_word(look.strong, [row.text for row in table.rows if row.kind != "section"])
    if any(row.player is not None or row.icon for row in table.rows):
        name /= 0.75  # beside the player's back, or an icon
    for_words = [{"number": number, "name": name, "blank": 0}[c.content] for c in columns]
    totals = [*table.totals, *(row.text for row in table.rows if row.kind == "total")]
    if label_span(table) == 1:
        for_words[0] = max(for_words[0], _widest_word(look.strong, totals) + 0.4)
    roomy = [
        need * max(1.2, min(1.6, stretch)) if index == 0 else need
        for index, need in enumerate(for_words)
    ]
    widths = (
        _widened(widths, roomy)
        or _widened(widths, for_words)
        or _widened(widths, for_numbers)
        or widths
    )
    return [_placed(*each, look) for each in zip(columns, _spans(box.x, widths), strict=True)]


def label_span(table: ScoreTable) -> int:
    """Return the number of columns that a total's label spans."""
    printed = next((i for i, c in enumerate(table.columns) if c.content == "blank"), 1)
    # On a table that is split across sheets, those after the first lack the columns to run across.
    before_series = next(
        (i for i, c in enumerate(table.columns) if c.in_series), len(table.columns)
    )
    return max(1, min(table.totals_span, before_series) or printed)


def _placed(column: Column, span: Span, look: Look) -> PlacedColumn:
    widths = [part.width * span.width / column.width for part in column.parts]
    short = [part.short or part.label for part in column.parts]
    for labels in ([part.label for part in column.parts], short):
        if widened := _widened(widths, [least_width(look.fine, label) for label in labels]):
            return PlacedColumn(column, span, _spans(span.x, widened), labels)
    return PlacedColumn(column, span, _spans(span.x, widths), short)


def _widest_word(style: TextStyle, texts: Sequence[str]) -> float:
    widths = (least_width(style, word) for text in texts for word in text.split())
    return max((width for width in widths if width <= _LONGEST_WORD), default=0)


def _widened(widths: list[float], needs: Sequence[float]) -> list[float] | None:
    """Return the widths adjusted to meet each minimum at the same total, or None if impossible."""
    pairs = list(zip(widths, needs, strict=True))
    lacking = sum(max(0, need - width) for width, need in pairs)
    spare = [max(0, min(width - need, width * _MOST_GIVEN)) for width, need in pairs]
    if lacking > sum(spare):
        return None
    taken = lacking and lacking / sum(spare)
    return [max(pair) - gift * taken for pair, gift in zip(pairs, spare, strict=True)]


def _spans(start: float, widths: list[float]) -> list[Span]:
    return list(map(Span, accumulate(widths, initial=start), widths))


def bands_of(columns: Sequence[Column], room: float) -> list[Band]:
    """Split a table's columns into the fewest even groups that each fit the given width.

    The columns of names and numbers are repeated in every group.
    """
    repeated = {
        index
        for index, column in enumerate(columns)
        if column.content != "blank" or not (index or column.in_series)
    }
    others = {index: column.width for index, column in enumerate(columns) if index not in repeated}
    room -= sum(columns[index].width for index in repeated)
    groups = runs(others, others.__getitem__, room) or [[]]
    while room > 0 and len(tighter := runs(others, others.__getitem__, room - 1)) == len(groups):
        groups, room = tighter, room - 1
    return [tuple(columns[index] for index in sorted(repeated.union(group))) for group in groups]
