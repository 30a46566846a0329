"""What is printed on the outside of the tray and the lid, about the net's centre."""

from collections.abc import Sequence

from rsprint.draw.geometry import IDENTITY, Rect, Transform, between, heading
from rsprint.draw.outlines import polygon
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.sheets.backs import swatch
from rsprint.sheets.box.net import Net
from rsprint.sheets.diagram import laid_tiles, lattice_view
from rsprint.sheets.examples import example
from rsprint.sheets.look import GAME, Look
from rsprint.sheets.sets import TileSet
from rsprint.sheets.theme import WHITE

_RING_CENTRE = (4, 2)


def lid_artwork(net: Net, label: str, look: Look) -> list[Item]:
    board, last = example("ring")
    side = net.side * 0.465
    view = lattice_view(side)
    x, y = view(_RING_CENTRE)
    items = laid_tiles([*board.tiles, last], view.moved(-x, -y), look)
    red, ampersand, black = GAME.split()
    style = look.display.but(size=side * 1.36 / look.display.font.width(black, 1))
    large = style.but(size=style.size * 1.55, colour=look.theme.red)
    below = Rect(-side * 0.5, side * 0.52, side, side * 0.26)
    label_fits = look.small.fits(label, below)
    items += [
        large.line(red, 0, -side * 0.42, "centre"),
        style.but(size=style.size * 0.8, colour=look.theme.muted).line(
            ampersand, 0, -side * 0.045, "centre"
        ),
        style.line(black, 0, side * 0.24, "centre"),
        *look.small.fit(label if label_fits else "", below, "centre"),
    ]
    for index in range(6):
        box, place = _wall(net, index, rim_up=False)
        solid = (look.theme.red, look.theme.ink)[index % 2]
        colour = look.theme.ink if look.theme.plain else WHITE
        if not look.theme.plain:
            items.append(Path(polygon(net.wall(index)), Paint(solid)))
        # A label that has no room on a small lid goes on its walls.
        wording = (look.words("box_players") if label_fits else label) if index % 2 else GAME
        wall_style = (look.strong if index % 2 else look.title).but(
            size=net.side / 10, colour=colour
        )
        box = box.inset(net.side / 14, 0.8)
        text = wall_style.first_fitting((wording, GAME), box)
        items.append(Group(tuple(wall_style.fit(text, box, "centre")), place))
    return items


def tray_artwork(net: Net, sets: Sequence[TileSet], look: Look) -> list[Item]:
    items: list[Item] = []
    for index in range(6):
        box, place = _wall(net, index, rim_up=True)
        items.append(Group((swatch(sets[index % len(sets)], look, box, 0.6),), place))
    unit, count = net.side, 10 * len(sets)
    mark = Rect(-0.58 * unit, -0.5 * unit, 1.16 * unit, 0.25 * unit)
    middle = Rect(-0.7 * unit, -0.2 * unit, 1.4 * unit, 0.4 * unit)
    credit = Rect(-0.56 * unit, 0.26 * unit, 1.12 * unit, 0.4 * unit)
    contents = look.words("box_contents", count=count)
    if not (look.small.fits(contents, middle) and look.fine.fits(look.words("credit"), credit)):
        contents, middle = (
            look.words("tile_count", count=count),
            middle._replace(height=0.24 * unit),
        )
        credit = Rect(-0.66 * unit, 0.08 * unit, 1.32 * unit, 0.5 * unit)
    return [
        *items,
        *look.wordmark(mark, centred=True),
        *look.small.fit(contents, middle, "centre"),
        *look.credit(credit, "centre"),
    ]


def _wall(net: Net, index: int, *, rim_up: bool) -> tuple[Rect, Transform]:
    """A wall as it is seen on the finished box, and where that lies in the net."""
    start, _, opposite, end = net.wall(index)
    turn = heading(start, end) + (0 if rim_up else 180)
    box = Rect(-net.side / 2, -net.depth / 2, net.side, net.depth)
    return box, IDENTITY.turned(turn).moved(*between(start, opposite))
