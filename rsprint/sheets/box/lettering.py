"""Centred text for the faces of a box."""

from collections.abc import Iterable

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item
from rsprint.draw.text import TextStyle

_NARROWER = 0.03  # of the width, on each side and at each try


def centred(text: str, style: TextStyle, box: Rect) -> list[Item]:
    """In lines of about equal length, so that no word is left alone on the last."""
    rows = len(style.wrap(text, box.width))
    while rows > 1 and style.height(text, box.width) <= box.height:
        narrower = box.inset(box.width * _NARROWER, 0)
        lines = style.wrap(text, narrower.width, break_words=False)
        if len(lines) > rows or max(map(style.width, lines)) > narrower.width:
            break
        box = narrower
    return style.fit(text, box, "centre")


def if_room(wordings: Iterable[str], style: TextStyle, box: Rect) -> list[Item]:
    """The first that fits, or nothing."""
    return centred(style.first_fitting(filter(None, wordings), box), style, box)
