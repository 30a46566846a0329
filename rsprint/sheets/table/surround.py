"""Lays out what surrounds a score table: title, logo, fields, notes, reminder and footer."""

import math
from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.text.style import LEAST_SIZE
from rsprint.settings.files.table import ScoreTable
from rsprint.sheets.look import Look
from rsprint.sheets.table.reminder import reminder_fits

HEADING, FOOTER_LINE, FIELD_GAP, HEADING_GAP = 10.0, 3.2, 4.0, 3.0
WORDMARK_SHARE = 0.36  # of the heading's height
_NARROWEST_TITLE = 20.0
_AREA_OF_A6 = 93 * 136  # within its margins
_LOWEST_ROW_BESIDE_REMINDER = 5.0


class _Spacing(NamedTuple):
    gap: float
    field_height: float
    field_width: float  # the least, with its gap
    reminder_heights: tuple[float, ...]
    leading: float  # of the footer
    lowest_row: float  # beside which it is worth its room


_ROOMY = _Spacing(1.5, 9.0, 26.0, (10.5, 13.0, 15.5), 1.48, 6.5)
_TIGHT = _Spacing(0.9, 7.0, 21.0, (9.6, 10.5, 13.0, 15.5), 1.15, 4.0)


class Surround(NamedTuple):
    """The sizes of the elements around a score table, with zero for those left out."""

    gap: float
    fields_beside_title: float  # their width
    field_rows: tuple[tuple[str, ...], ...]
    field_height: float
    reminder: float
    footer: float
    notes: float
    notes_size: float  # of their type
    lowest_row: float

    @property
    def fixed_height(self) -> float:
        return self.footer + self.notes

    @property
    def growing_height(self) -> float:
        fields = len(self.field_rows) * (self.field_height + self.gap)
        return HEADING + 2 * self.gap + fields + self.reminder


def sheet_scale(box: Rect) -> float:
    """Return the sheet's size as a multiple of A6's side length, and at least 1."""
    return max(1, math.sqrt(box.width * box.height / _AREA_OF_A6))


def logo_width(table: ScoreTable, box: Rect) -> float:
    """Return the width to reserve for a score sheet's logo or icons."""
    if table.logo:
        return min(box.width / 5, HEADING * 1.4 * table.logo.aspect)
    return min(box.width / 4, 5.5 * sheet_scale(box) * len(table.icons))


def possible_surrounds(
    table: ScoreTable, box: Rect, footer_width: float, look: Look
) -> list[Surround]:
    """Return layouts for a score table's fields and reminder, from the fullest to the barest."""
    full = [_surround(table, box, footer_width, each, look) for each in (_ROOMY, _TIGHT)]
    with_fields = [*full, *(each._replace(reminder=0) for each in full)]
    if table.reminder:
        with_fields[1] = full[1]._replace(lowest_row=_LOWEST_ROW_BESIDE_REMINDER)
    return [*with_fields, *(each._replace(field_rows=()) for each in with_fields)]


def _surround(
    table: ScoreTable, box: Rect, footer_width: float, spacing: _Spacing, look: Look
) -> Surround:
    least = look.fine.but(size=LEAST_SIZE)
    labels = (least.width(" ".join(label.split())) + FIELD_GAP for label in table.fields)
    field_width = max([spacing.field_width, *labels])
    beside = _fields_beside_title(table, box, field_width, spacing, look)
    pitch = field_width + FIELD_GAP if spacing is _ROOMY else field_width
    per_row = max(1, int(box.width / pitch))
    count = 0 if beside else math.ceil(len(table.fields) / per_row)
    rows = tuple(table.fields[row * per_row :][:per_row] for row in range(count))
    heights = spacing.reminder_heights if table.reminder else ()
    reminder = next((h for h in heights if reminder_fits(box._replace(height=h), look)), 0)
    lines = len(least.wrap(table.footer, footer_width))
    footer = max(FOOTER_LINE, min(lines * LEAST_SIZE * spacing.leading, box.height / 3))
    has_a_number = footer_width < box.width - 1
    footer = footer if table.footer or has_a_number else 0
    style = look.body.but(
        size=LEAST_SIZE * sheet_scale(box) ** (0.65 if spacing is _ROOMY else 0.25)
    )
    notes = (
        min(style.height("\n".join(table.notes), box.width) + 0.1, box.height / 3)
        if table.notes
        else 0
    )
    return Surround(
        spacing.gap,
        beside,
        rows,
        spacing.field_height,
        reminder,
        footer,
        notes,
        style.size,
        spacing.lowest_row,
    )


def _fields_beside_title(
    table: ScoreTable, box: Rect, field_width: float, spacing: _Spacing, look: Look
) -> float:
    """Return the width of the fields if they fit beside the title, or else 0."""
    count, free = len(table.fields), box.width - logo_width(table, box)
    room = free - HEADING_GAP if table.logo or table.icons else free
    if spacing is _ROOMY:
        width = min(room * 0.6, max(55, field_width) * count)
        enough = count * field_width <= min(free * 0.6, width + FIELD_GAP)
    else:
        width = max(0, count * field_width - FIELD_GAP) + 0.01 * count
        enough = room - width - HEADING_GAP >= _NARROWEST_TITLE
    title = Rect(0, 0, room - width - HEADING_GAP, HEADING * (1 - WORDMARK_SHARE))
    return width if enough and look.title.but(size=LEAST_SIZE).fits(table.title, title) else 0
