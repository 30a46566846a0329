"""Lays out text on the faces of a box."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from rsprint.draw.geometry import XY, Rect
from rsprint.draw.polygons import reaches_into
from rsprint.draw.scene import Item, Text
from rsprint.draw.text.style import TextStyle

_NARROWER = 0.03  # of the width, on each side and at each try


def centred(text: str, style: TextStyle, box: Rect) -> list[Item]:
    """Lay out text centred in a box, balancing its lines to about equal length."""
    rows = len(style.wrap(text, box.width))
    while rows > 1 and style.height(text, box.width) <= box.height:
        narrower = box.inset(box.width * _NARROWER, 0)
        lines = style.wrap(text, narrower.width, break_words=False)
        if len(lines) > rows or max(map(style.width, lines)) > narrower.width:
            break
        box = narrower
    return style.fit(text, box, "centre")


def if_room(wordings: Iterable[str], style: TextStyle, box: Rect) -> list[Item]:
    """Lay out the first of the wordings that fits the box, or nothing if none does."""
    return centred(style.first_fitting(filter(None, wordings), box), style, box)


def trimmed(items: Iterable[Item], outline: Sequence[XY]) -> Iterator[Item]:
    """Yield the items, with any letters removed that lie outside a convex outline."""
    for item in items:
        if not isinstance(item, Text):
            yield item
            continue
        starts = [item.font.width(item.text[:n], item.size) for n in range(len(item.text) + 1)]
        boxes = (
            Rect(item.x + start, item.y - item.size * 0.8, end - start, item.size * 1.05)
            for start, end in pairwise(starts)
        )
        if kept := [n for n, box in enumerate(boxes) if reaches_into(box.corners, outline)]:
            yield replace(item, x=item.x + starts[kept[0]], text=item.text[kept[0] : kept[-1] + 1])
