"""Packs rectangles onto few pages, and then enlarges them to fill the free space."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect
from rsprint.seeded_random import SeededRandom

_PLACINGS = 1500  # how many placements are tried in total, over all attempts


class Place(NamedTuple):
    thing: int
    form: int
    box: Rect


def pack(things: Sequence[Sequence[XY]], area: Rect, gutter: float) -> list[list[Place]]:
    """Pack rectangles onto as few pages as possible, and return each page's placements.

    Each rectangle has several possible sizes, all of which must fit the area.

    Of the packings with the fewest pages, the one that reads most nearly in the given order wins.
    """
    if not things:
        return []
    rng, count = SeededRandom(0), len(things)
    areas = [min(width * height for width, height in sizes) for sizes in things]

    def attempt(largest_first: bool) -> list[list[Place]]:
        ranks = [-size for size in areas] if largest_first else range(2, count + 2)
        order = sorted(range(count), key=lambda thing: ranks[thing] * (1 + rng.random()))
        pages = _packed(things, order, area, gutter, rng)
        pages.sort(key=lambda page: sum(place.thing for place in page) / len(page))
        return [sorted(page, key=lambda place: (place.box.y, place.box.x)) for page in pages]

    def cost(pages: list[list[Place]]) -> tuple[int, float]:
        read = enumerate(place.thing for page in pages for place in page)
        return len(pages), sum(abs(rank - thing) / (rank + 1) for rank, thing in read)

    ideal = math.ceil(sum(areas) / (area.width * area.height)), 0
    best = attempt(largest_first=True)
    lowest = cost(best)
    for number in range(1, 2 + _PLACINGS // count):
        if lowest == ideal:
            break
        pages = attempt(largest_first=number % 2 == 0)
        if (price := cost(pages)) < lowest:
            best, lowest = pages, price
    return [_grown(page, area, gutter) for page in best]


def _packed(
    things: Sequence[Sequence[XY]], order: list[int], area: Rect, gutter: float, rng: SeededRandom
) -> list[list[Place]]:
    """Place the rectangles in the given order, each into the first free box that holds it."""
    pages: list[list[Place]] = []
    free: list[tuple[int, Rect]] = []
    for thing in order:
        fitting = _first_fitting(things[thing], free)
        if fitting is None:
            free.append((len(pages), area))
            pages.append([])
            fitting = len(free) - 1, _forms_in(things[thing], area)
        index, forms = fitting
        form = rng.pick(forms)
        (page, box), (width, height) = free.pop(index), things[thing][form]
        if rng.random() < 0.5:
            strip, far = box.cut_top(height, gutter)
            own, near = strip.cut_left(width, gutter)
        else:
            strip, far = box.cut_left(width, gutter)
            own, near = strip.cut_top(height, gutter)
        free[index:index] = [(page, near), (page, far)]
        pages[page].append(Place(thing, form, own))
    return pages


def _first_fitting(
    sizes: Sequence[XY], free: list[tuple[int, Rect]]
) -> tuple[int, list[int]] | None:
    """Return the index of the first free box that holds one of the sizes, and which sizes fit."""
    for index, (_, box) in enumerate(free):
        if forms := _forms_in(sizes, box):
            return index, forms
    return None


def _forms_in(sizes: Sequence[XY], box: Rect) -> list[int]:
    _, _, across, down = box
    return [
        form for form, (width, height) in enumerate(sizes) if width <= across and height <= down
    ]


def _grown(page: list[Place], area: Rect, gutter: float) -> list[Place]:
    """Return a page's placements, spread out and enlarged to fill the free space."""
    across = area.width / (max(place.box.right for place in page) - area.x)
    down = min(1.3, area.height / (max(place.box.bottom for place in page) - area.y))
    boxes = [
        Rect(area.x + (x - area.x) * across, area.y + (y - area.y) * down, width, height)
        for x, y, width, height in (place.box for place in page)
    ]
    bottom = area.y + (max(place.box.bottom for place in page) - area.y) * down
    for i, box in enumerate(boxes):
        beside = (
            b.x - gutter
            for b in boxes
            if b.x > box.x and b.y < box.bottom + gutter / 2 and box.y < b.bottom + gutter / 2
        )
        boxes[i] = box._replace(width=min(beside, default=area.right) - box.x)
    for i, box in enumerate(boxes):
        below = (b.y - gutter for b in boxes if b.y > box.y and b.x < box.right and box.x < b.right)
        boxes[i] = box._replace(height=min(below, default=bottom) - box.y)
    return [place._replace(box=box) for place, box in zip(page, boxes, strict=True)]
