"""Draws the top of the lid, centred on the origin."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect, bounds
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.draw.text.style import LEAST_SIZE
from rsprint.inputs.pictures.decoder import Crop
from rsprint.inputs.pictures.picture import Picture
from rsprint.settings.gift import Gift
from rsprint.sheets.box.lettering import centred, if_room
from rsprint.sheets.box.net import BLEED
from rsprint.sheets.box.pictures import BLUE, back_row, ring, solid, swan
from rsprint.sheets.box.shells import Shell
from rsprint.sheets.layout.picture import picture_in
from rsprint.sheets.look import GAME, WHITE, Look
from rsprint.sheets.tile.sets import TileSet

_EASY_TO_READ = 1.15 * LEAST_SIZE
_LONG_TITLE = 60  # letters; on a hexagon it takes room from the picture
_LONG_TITLE_IN_LARGE_PRINT = 20
_LEAST_ASPECT_TO_FILL = 1.25  # a narrower picture would lose too much of its height
_LEAST_FOR_NUMBER = 25.0  # the side of a lid; on a smaller one, only the walls have it


class _Places(NamedTuple):
    """The rectangles for a lid's picture, game name, title and dedication."""

    picture: Rect
    swan: Rect
    wide_logo: Rect
    photo: Rect
    name: Rect
    title: Rect
    dedication: Rect


def lid_top(lid: Shell, gift: Gift, sets: Sequence[TileSet], number: str, look: Look) -> list[Item]:
    dedicated, top = has_dedication(lid, gift, look), bounds(lid.base)
    if lid.hexagonal and not (gift.title or gift.picture or dedicated):
        items, spot = _ring_top(lid, look), (0.0, top.height * 0.165)
    else:
        places = _places(lid, gift, look, dedicated=dedicated)
        items = _picture(places, top, gift, look) + _words(lid, places, gift, look)
        if dedicated:
            style = look.body.but(size=max(_EASY_TO_READ, places.name.height * 0.3))
            items += centred(gift.dedication, style, places.dedication)
        elif not lid.hexagonal:
            items += back_row(sets, places.dedication, look)
        spot = 0.0, places.picture.bottom - 1.5
    return items + (_badge(number, spot, look) if lid.length(0) > _LEAST_FOR_NUMBER else [])


def has_dedication(lid: Shell, gift: Gift, look: Look) -> bool:
    """Return whether the dedication fits legibly on the lid.

    If not, it goes on the underside.
    """
    box = _places(lid, gift, look, dedicated=True).dedication
    text, style = gift.dedication, look.body.but(size=_EASY_TO_READ)
    return bool(text) and style.height(text, box.width) <= box.height and style.fits(text, box)


def _places(lid: Shell, gift: Gift, look: Look, *, dedicated: bool) -> _Places:
    top = bounds(lid.base)

    def row(start: float, end: float) -> Rect:
        """Return the lid's area between two fractions of its height, clear of the edges."""
        slant = max(abs(start - 0.5), abs(end - 0.5)) if lid.hexagonal else 0
        width = top.width * (0.9 - slant)
        return Rect(-width / 2, top.y + start * top.height, width, (end - start) * top.height)

    # Where the picture ends, where the name starts, and where name, title and dedication end.
    if not lid.hexagonal:
        picture, start, name, title, dedication = 0.62, 0.645, 0.755, 0.845, 0.965
    elif look.is_large_print and len(gift.title) > _LONG_TITLE_IN_LARGE_PRINT:
        picture, start, name, title, dedication = 0.42, 0.455, 0.565, 0.88, 0.88
    elif len(gift.title) > _LONG_TITLE:
        picture, start, name, title, dedication = 0.54, 0.575, 0.685, 0.91, 0.91
    elif gift.title and dedicated:
        picture, start, name, title, dedication = 0.58, 0.615, 0.725, 0.85, 0.965
    elif gift.title:
        picture, start, name, title, dedication = 0.62, 0.655, 0.775, 0.955, 0.955
    elif dedicated:
        picture, start, name, title, dedication = 0.64, 0.675, 0.795, 0.795, 0.96
    else:
        picture, start, name, title, dedication = 0.76, 0.8, 0.93, 0.93, 0.93
    return _Places(
        top.inset(-BLEED)._replace(height=BLEED + picture * top.height),
        row(picture * 0.11, picture * 0.89).inset(0 if lid.hexagonal else top.width * 0.05, 0),
        row(picture * 0.35, picture * 0.85),
        row(picture * 0.06, picture * 0.95),
        row(start, name),
        row(name, title),
        row(title, dedication),
    )


def _picture(places: _Places, top: Rect, gift: Gift, look: Look) -> list[Item]:
    whole, stage = top.inset(-BLEED), places.picture
    ground = [Path(rectangle(whole), Paint(look.theme.panel))] if solid(look) else []
    picture: Item
    if gift.picture and gift.crop is not None:
        picture = picture_in(gift.picture, stage, look, crop=Crop(gift.crop / 100, gift.crop / 100))
    elif gift.picture and gift.picture.is_banner:
        white = Path(rectangle(stage), Paint(WHITE))
        room = places.wide_logo if gift.picture.aspect > 1 else places.swan
        picture = Group((white, picture_in(gift.picture, room, look)))
    elif gift.picture and gift.picture.aspect < _LEAST_ASPECT_TO_FILL:
        picture = _mounted(gift.picture, places.photo, stage, look)
    elif gift.picture:
        picture = picture_in(gift.picture, stage, look, crop=Crop(top=0))
    else:
        picture = Group(tuple(swan(stage, places.swan, look)), clip=rectangle(stage))
    stripe = Rect(whole.x, stage.bottom - 0.1, whole.width, top.width / 60 if ground else 0.5)
    return [*ground, picture, Path(rectangle(stripe), Paint(look.theme.red))]


def _mounted(picture: Picture, room: Rect, stage: Rect, look: Look) -> Item:
    """Draw the uncropped picture with a white border, on colour unless the theme saves ink."""
    rim, hue = room.height / 28, look.theme.hue(BLUE)
    photo = picture_in(picture, room.inset(rim), look)
    ground = [Path(rectangle(stage), Paint(hue.strong))] if solid(look) else []
    edge = None if solid(look) else look.theme.ink
    return Group((*ground, Path(rectangle(photo.box.inset(-rim), rim), Paint(WHITE, edge)), photo))


def _words(lid: Shell, places: _Places, gift: Gift, look: Look) -> list[Item]:
    name, box = look.wordmark(places.name, centred=True), places.title
    if gift.title:
        size = min(box.height / 1.4, places.name.height * 0.55)
        style = look.title.but(size=size, colour=look.theme.hue(BLUE).strong)
        return name + centred(gift.title, style, box)
    if lid.hexagonal:
        return name
    return name + if_room([look.words("box_tagline")], look.strong.but(size=box.height * 0.4), box)


def _ring_top(lid: Shell, look: Look) -> list[Item]:
    side = lid.length(0) * 0.435
    ground = Path(rectangle(bounds(lid.base).inset(-BLEED)), Paint(look.theme.hue(BLUE).strong))
    red, ampersand, black = GAME.split()
    style = look.display.but(size=side * 1.36 / look.display.font.width(black, 1))
    large = style.but(size=style.size * 1.7, colour=look.theme.red)
    small = style.but(size=style.size * 0.85, colour=look.theme.muted)
    return [
        *([ground] if solid(look) else []),
        *ring(side, look),
        large.line(red, 0, -side * 0.4, "centre"),
        small.line(ampersand, 0, 0, "centre"),
        style.line(black, 0, side * 0.29, "centre"),
    ]


def _badge(number: str, centre: XY, look: Look) -> list[Item]:
    if not number:
        return []
    style = look.strong.but(size=_EASY_TO_READ, colour=WHITE if solid(look) else look.theme.ink)
    box = Rect(*centre, 0, 0).inset(-style.width(number) / 2 - 1.2, -1.9)
    paint = Paint(look.theme.red) if solid(look) else Paint(WHITE, look.theme.ink)
    return [Path(rectangle(box, 1.5), paint), style.line(number, *centre, "centre")]
