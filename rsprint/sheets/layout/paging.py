"""Shares things out among rows, pages and piles."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rsprint.draw.geometry import Rect

T = TypeVar("T")


def cells(
    box: Rect, most: tuple[int, int], least: tuple[float, float], gutter: float
) -> list[Rect]:
    """A grid of the `most` columns and rows, or of fewer so that a cell has its `least` size."""
    columns, rows = (
        max(1, min(count, int((room + gutter) / (size + gutter))))
        for count, room, size in zip(most, (box.width, box.height), least, strict=True)
    )
    return box.grid(columns, rows, gutter)


def deal(sheets: int, per_page: int, *, stacking: bool) -> list[range]:
    """Deals sheets onto pages. With `stacking`, each place on the pages makes one pile."""
    pages = math.ceil(sheets / per_page)
    if stacking:
        return [range(page, sheets, pages) for page in range(pages)]
    return [range(page * per_page, min(sheets, (page + 1) * per_page)) for page in range(pages)]


def batches(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def runs(
    things: Iterable[T], length: Callable[[T], float], room: float, gutter: float = 0
) -> list[list[T]]:
    """Divides the things, in their order, into runs of as many as have room."""
    found: list[list[T]] = []
    used = math.inf
    for thing in things:
        if used + length(thing) > room + 1e-9:
            found.append([])
            used = 0
        found[-1].append(thing)
        used += length(thing) + gutter
    return found
