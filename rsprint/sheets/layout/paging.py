"""Distributes items over grids, rows and pages."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from rsprint.draw.geometry import XY, Rect
from rsprint.draw.packing import Place

T = TypeVar("T")

_MOST_STRETCH = 1.4


def cells(
    box: Rect, most: tuple[int, int], least: tuple[float, float], gutter: float
) -> list[Rect]:
    """Divide a box into a grid of at most `most` columns and rows, with cells at least `least`."""
    columns, rows = (
        max(1, min(count, int((room + gutter) / (size + gutter))))
        for count, room, size in zip(most, (box.width, box.height), least, strict=True)
    )
    return box.grid(columns, rows, gutter)


def deal(sheets: int, per_page: int, *, stacking: bool) -> list[range]:
    """Return the indices of the sheets that go on each page.

    With `stacking`, they are ordered so that the cut piles stack in sequence.
    """
    pages = math.ceil(sheets / per_page)
    if stacking:
        return [range(page, sheets, pages) for page in range(pages)]
    return [range(page * per_page, min(sheets, (page + 1) * per_page)) for page in range(pages)]


def batches(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def runs(
    things: Iterable[T], length: Callable[[T], float], room: float, gutter: float = 0
) -> list[list[T]]:
    """Split the items, in order, into groups whose total length fits the given room."""
    found: list[list[T]] = []
    used = math.inf
    for thing in things:
        if used + length(thing) > room + 1e-9:
            found.append([])
            used = 0
        found[-1].append(thing)
        used += length(thing) + gutter
    return found


class _Row(NamedTuple):
    first: int
    sizes: Sequence[tuple[int, XY]]  # each thing's form, and its size in that
    height: float


def in_rows(things: Sequence[Sequence[XY]], area: Rect, gutter: float) -> list[list[Place]]:
    """Place rectangles in rows in reading order, and return the places on each page.

    Each rectangle has several possible sizes, and the fewest pages win.
    """
    # For so many things: the pages and the height on the last that they need at least, and how.
    best: list[tuple[int, float, list[_Row]]] = [(0, area.height, [])]
    for end in range(1, len(things) + 1):
        ways = []
        for first in reversed(range(end)):
            if not (row := _lowest_row(things, first, end, area.width, gutter)):
                break
            pages, used, rows = best[first]
            used += gutter + row.height
            if used > area.height + 1e-9:
                pages, used = pages + 1, row.height
            ways.append((pages, used, [*rows, row]))
        best.append(min(ways, key=lambda way: way[:2]))
    paged = runs(best[-1][2], lambda row: row.height, area.height, gutter)
    return [_spread(rows, area, gutter) for rows in paged]


def _lowest_row(
    things: Sequence[Sequence[XY]], first: int, end: int, room: float, gutter: float
) -> _Row | None:
    for height in sorted({height for sizes in things[first:end] for _, height in sizes}):
        low = (
            [each for each in enumerate(own) if each[1][1] <= height] for own in things[first:end]
        )
        sizes = [min(own, key=lambda each: each[1], default=(0, (math.inf, 0))) for own in low]
        if sum(width + gutter for _, (width, _) in sizes) - gutter <= room:
            return _Row(first, sizes, height)
    return None


def _spread(rows: Sequence[_Row], area: Rect, gutter: float) -> list[Place]:
    """Return the places of the rows' items, stretched to fill the page."""
    needed = sum(row.height for row in rows)
    stretch = min(_MOST_STRETCH, (area.height - gutter * (len(rows) - 1)) / needed)
    places = []
    for row in rows:
        band, area = area.cut_top(row.height * stretch, gutter)
        spare = band.width + gutter - sum(width + gutter for _, (width, _) in row.sizes)
        for thing, (form, (width, _)) in enumerate(row.sizes, row.first):
            box, band = band.cut_left(width + spare / len(row.sizes), gutter)
            places.append(Place(thing, form, box))
    return places
