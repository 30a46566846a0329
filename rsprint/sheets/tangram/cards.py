"""The numbered card that holds a challenge, a hint or a solution."""

from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Bookmark, Item, Page, Paint, Path
from rsprint.draw.text import TextStyle
from rsprint.game.tile import Stock
from rsprint.sheets import diagram
from rsprint.sheets.look import Look
from rsprint.sheets.theme import WHITE, Hue


class Section(NamedTuple):
    """Pages that stand together, in a document of their own or in the book."""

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
    """At the left of the box. Gives the rest of it too."""
    place, rest = box.cut_left(max(box.height, style.width(label) + 3), box.height * 0.3)
    pill = Path(rectangle(place, place.height / 2 - 0.01), Paint(hue.strong))
    return [pill, style.but(colour=WHITE).line(label, *place.centre, "centre")], rest


def heading(label: str, name: str, box: Rect, hue: Hue, style: TextStyle) -> list[Item]:
    items, rest = badge(label, box, hue, style)
    return items + style.fit(name, rest)


def tiles_in_a_row(tiles: Stock, box: Rect, look: Look) -> list[Item]:
    """Standing, as large as the box allows, in its middle."""
    pitch = min(box.width / len(tiles), box.height / 1.55)
    places = box.inset((box.width - pitch * len(tiles)) / 2, 0).grid(len(tiles), 1, pitch / 9)
    return diagram.tile_pictures(zip(tiles, map(diagram.upright, places), strict=True), look)
