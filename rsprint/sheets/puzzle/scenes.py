"""Draws the covers' pictures from real tiles: a whale at sea, and a mountain for experts."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect, Transform
from rsprint.draw.outlines import circle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.lattice import cells_around, rhombus
from rsprint.settings.model import Pattern
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.backs import face_down
from rsprint.sheets.tile.sets import TileSet
from rsprint.tangram.pairing import pair_up
from rsprint.tangram.search import search
from rsprint.tangram.shape import Shape
from rsprint.tangram.sizes import stock_for

# One mark a triangle: w for the whale, which is no figure of the library, and ~ for the sea.
_SEASCAPE = (
    "...............w.....",
    "....wwwwwww....ww.ww.",
    "...wwwwwwwww....www..",
    "...wwwwwwwwww...ww...",
    "....wwwwwwwwwwwww....",
    ".~~~~wwwwwwwwwww~~~~.",
    "..~~~~~~ww~~~~~~~~~~.",
)
_EYE = (7, 3)
_SUN_ABOVE, _SUN_BESIDE = (11, -1), (1, 1)
# m is the mountain, and f the forest at its foot.
_MOUNTAIN = (
    ".........m...........",
    "........mmm..........",
    ".......mmmmm...m.....",
    "......mmmmmmm.mmm....",
    ".....mmmmmmmmmmmmm...",
    "....fmfmfmfmfmfmfmf..",
    "...fffffffffffffffff.",
    "...f.f.f.f.f.f.f.f.f.",
)
_MOON = (19, 1)


def seascape(box: Rect, look: Look) -> list[Item]:
    whale, sea = _cells(_SEASCAPE, "w"), _cells(_SEASCAPE, "~")
    sun = frozenset(cells_around(_SUN_BESIDE if box.width > 1.5 * box.height else _SUN_ABOVE))
    view = diagram.fitted(diagram.points_of(whale | sea | sun), box.inset(0.6))
    tiles, side = search(whale, stock_for(len(whale) // 2)), diagram.side_in(view)
    navy = look.theme.expert_hue.strong  # black is for the dots
    return [
        *_face_down(sun, "honeycomb", view, look),
        *_face_down(sea, "waves", view, look),
        *diagram.laid_tiles(tiles, view, look, look.theme.hue(2).strong),
        Path(circle(view(_EYE), side * 0.43), Paint(WHITE, navy, side / 20)),
        Path(circle(view((_EYE[0] - 0.14, _EYE[1])), side * 0.25), Paint(navy)),
        Path(circle(view((_EYE[0] - 0.02, _EYE[1] - 0.1)), side * 0.08), Paint(WHITE)),
    ]


def mountain(box: Rect, look: Look) -> list[Item]:
    """Draw a mountain of tiles face up, above a forest and under a moon of tiles face down."""
    rock, forest = _cells(_MOUNTAIN, "m"), _cells(_MOUNTAIN, "f")
    moon = frozenset(cells_around(_MOON))
    view = diagram.fitted(diagram.points_of(rock | forest | moon), box.inset(0.6))
    tiles = search(rock, stock_for(len(rock) // 2))
    return [
        *_face_down(moon, "honeycomb", view, look),
        *_face_down(forest, "stripes", view, look),
        *diagram.laid_tiles(tiles, view, look, look.theme.hue(2).strong),
    ]


def _cells(scene: Sequence[str], mark: str) -> Shape:
    rows = enumerate(scene)
    return frozenset((y, x) for y, row in rows for x, each in enumerate(row) if each == mark)


def _face_down(shape: Shape, pattern: Pattern, view: Transform, look: Look) -> list[Item]:
    back = TileSet(1, "", pattern, look.theme.back(pattern).colour)
    tiles = [view.each(rhombus(*pair)) for pair in pair_up(shape).items()]
    edge = Paint(None, WHITE if look.theme.wash else look.theme.ink, 0.4)
    return face_down(back, tiles, edge, look)
