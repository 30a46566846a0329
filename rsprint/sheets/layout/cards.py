"""Draws the frame, badge and heading of a numbered card for a challenge or a solution."""

from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Bookmark, Item, Page, Paint, Path
from rsprint.draw.text.style import TextStyle
from rsprint.sheets.look import WHITE, Hue


class Section(NamedTuple):
    """A run of pages with their bookmarks, for use alone or as a part of the book."""

    pages: list[Page]
    bookmarks: list[Bookmark]  # their pages count from the document's first


def card_frame(box: Rect, hue: Hue, *, tinted: bool = False) -> Item:
    edge = Paint(
        stroke=hue.strong if hue.fill == WHITE else hue.fill,
        width=0.2 if hue.fill == WHITE else 0.5,
    )
    return Path(
        rectangle(box.inset(0.25), 3), Paint(hue.ground) if tinted and hue.ground != WHITE else edge
    )


def badge(label: str, box: Rect, hue: Hue, style: TextStyle) -> tuple[list[Item], Rect]:
    """Draw a labelled badge at the left of a box, and return it with the rest of the box."""
    place, rest = box.cut_left(max(box.height, style.width(label) + 3), box.height * 0.3)
    pill = Path(rectangle(place, place.height / 2 - 0.01), Paint(hue.strong))
    return [pill, style.but(colour=WHITE).line(label, *place.centre, "centre")], rest


def heading(label: str, name: str, box: Rect, hue: Hue, style: TextStyle) -> list[Item]:
    items, rest = badge(label, box, hue, style)
    return items + style.fit(name, rest)
