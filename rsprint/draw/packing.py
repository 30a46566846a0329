"""Packs rectangles onto few pages, and lets them grow into the room that is left."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect

_PLACINGS = 1500  # tried in all, over as many orders as that allows


class Place(NamedTuple):
    thing: int
    form: int
    box: Rect


def pack(things: Sequence[Sequence[XY]], area: Rect, gutter: float) -> list[list[Place]]:
    """Each thing takes one of its sizes, all of which fit the area. The same on any machine."""
    random = Random(0)

    def weight(thing: int) -> float:
        return -min(width * height for width, height in things[thing]) * (0.6 + random.random())

    orders = (sorted(range(len(things)), key=weight) for _ in range(1 + _PLACINGS // len(things)))
    tries = (_packed(things, order, area, gutter, random) for order in orders)
    return [_grown(page, area, gutter) for page in min(tries, key=len)]


def _packed(
    things: Sequence[Sequence[XY]], order: list[int], area: Rect, gutter: float, random: Random
) -> list[list[Place]]:
    """Each thing takes a corner of the first free box that holds it, which is then cut in two."""
    pages: list[list[Place]] = []
    free: list[tuple[int, Rect]] = []
    for thing in order:
        if not (fitting := list(_fitting(things[thing], free))):
            free.append((len(pages), area))
            pages.append([])
            fitting = list(_fitting(things[thing], free))
        index = fitting[0][0]
        forms = [form for place, form in fitting if place == index]
        form = forms[int(random.random() * len(forms))]
        (page, box), (width, height) = free.pop(index), things[thing][form]
        if random.random() < 0.5:
            strip, far = box.cut_top(height, gutter)
            own, near = strip.cut_left(width, gutter)
        else:
            strip, far = box.cut_left(width, gutter)
            own, near = strip.cut_top(height, gutter)
        free[index:index] = [(page, near), (page, far)]
        pages[page].append(Place(thing, form, own))
    return pages


def _fitting(sizes: Sequence[XY], free: list[tuple[int, Rect]]) -> Iterator[tuple[int, int]]:
    for index, (_, box) in enumerate(free):
        for form, (width, height) in enumerate(sizes):
            if width <= box.width and height <= box.height:
                yield index, form


def _grown(page: list[Place], area: Rect, gutter: float) -> list[Place]:
    """Spread over the whole page, then widened and deepened up to their neighbours."""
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
