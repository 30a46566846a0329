"""Draws mats: a figure's outline at true size, on one page or on several to be joined."""

import math
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform, between, bounds
from rsprint.draw.outlines import circle, cross, rectangle
from rsprint.draw.scene import Bookmark, Document, Group, Item, Page, Paint, Path
from rsprint.draw.text.style import LEADING
from rsprint.errors import LayoutError
from rsprint.game.lattice import cell_corners
from rsprint.messages import Message
from rsprint.sheets.layout.marks import true_size_footer
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.tile.diagram import lattice_view, points_of

_OVERLAP = 12.0
_EDGE = 0.6  # room for the outline's own width
_MOST_PAGES = 36


class _Spread(NamedTuple):
    view: Transform
    windows: list[Rect]  # the part of the view that each page shows


def mats_document(entries: Sequence[Entry], side: float, look: Look) -> Document:
    header, rest = look.printable(clearance=0.2).cut_top(max(7, look.heading.size * LEADING), 1.5)
    whole, split = (
        true_size_footer(rest, look),
        true_size_footer(rest, look, look.words("mat_join")),
    )
    pages: list[Page] = []
    bookmarks = []
    for entry in entries:
        footer, area = whole
        view, windows = _spread(entry, side, area)
        if len(windows) > 1:
            footer, area = split
            view, windows = _spread(entry, side, area)
        bookmarks.append(Bookmark(entry.title, len(pages)))
        figure = entry.picture(entry.hint, view, look)
        for part, window in enumerate(windows, start=1):
            move = IDENTITY.moved(area.x - window.x, area.y - window.y)
            drawing = (*figure, *_join_marks(windows, window, look))
            items: list[Item] = [Group(drawing, move, rectangle(window))]
            if len(windows) > 1:
                items.append(Path(rectangle(area), Paint(stroke=look.theme.rule, dash=(2, 1.5))))
            items += _header(entry, part, len(windows), header, look) + footer
            pages.append(look.whole_page(items))
    return look.document("mats", "mats", pages, bookmarks)


def _spread(entry: Entry, side: float, area: Rect) -> _Spread:
    """Return the rotation of a mat that needs the fewest pages, and the part that each shows."""
    figure = entry.puzzle.figure
    points = points_of(figure.shape)

    def across(extent: float, room: float) -> int:
        return max(1, math.ceil((extent - _OVERLAP) / (room - _OVERLAP)))

    best = None
    for extra in (0, 90, 30, -30, 60, -60, *range(-89, 90)):
        view = lattice_view(side, figure.turn + extra)
        extent = bounds(view.each(points)).inset(-_EDGE)
        grid = across(extent.width, area.width), across(extent.height, area.height)
        if best is None or math.prod(grid) < math.prod(best[0]):
            best = grid, view, extent
        if grid == (1, 1):
            break
    assert best is not None
    (columns, rows), view, extent = best
    if columns * rows > _MOST_PAGES:
        message = Message(
            "the mat of {figure} would take more than {most} pages: "
            "take larger paper or smaller tiles",
            figure=figure.in_messages,
            most=_MOST_PAGES,
        )
        raise LayoutError(message, "tangram.mats")
    step_x, step_y = area.width - _OVERLAP, area.height - _OVERLAP
    left = extent.centre[0] - (columns * step_x + _OVERLAP) / 2
    top = extent.centre[1] - (rows * step_y + _OVERLAP) / 2
    windows = (
        area._replace(x=left + column * step_x, y=top + row * step_y)
        for row, column in product(range(rows), range(columns))
    )
    cells = [bounds(view.each(cell_corners(cell))) for cell in figure.shape]
    return _Spread(view, [w for w in windows if any(w.overlap(cell) for cell in cells)])


def _join_marks(windows: list[Rect], shown: Rect, look: Look) -> list[Item]:
    """Draw lettered alignment targets in the strips where a mat's pages overlap."""
    centres: list[XY] = []
    for first, second in combinations(windows, 2):
        strip = first.overlap(second)
        if strip and max(strip.width, strip.height) > 2 * _OVERLAP:
            start, _, end, _ = strip.inset(_OVERLAP / 2).corners
            centres += [between(start, end, 0.15), between(start, end, 0.85)]
    items: list[Item] = []
    for number, (x, y) in enumerate(centres):
        if not shown.inset(_OVERLAP / 2).overlap(Rect(x, y, 0, 0).inset(-0.1)):
            continue
        label = chr(ord("A") + number % 26) * (1 + number // 26)
        items.append(Path(circle((x, y), 2.5), Paint(WHITE, look.theme.ink)))
        items.append(Path(cross((x, y), _OVERLAP / 2), look.line))
        items.append(look.small.line(label, x + 3.8, y - 3.8, "centre"))
    return items


def _header(entry: Entry, part: int, parts: int, box: Rect, look: Look) -> list[Item]:
    details = [entry.level_name(look), entry.tile_count(look), *filter(None, entry.credits(look))]
    if parts > 1:
        details.append(look.words("sheet_of", number=part, count=parts))
    shorter = [" · ".join(details[first:]) for first in range(len(details))]
    facts, title = box.cut_right(min(look.small.width(shorter[0]), box.width * 0.65), 3)
    return [
        *look.heading.fit(entry.title, title),
        *look.small.fit(look.small.first_fitting(shorter, facts) or details[-1], facts, "right"),
    ]
