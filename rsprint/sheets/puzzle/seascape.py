"""The covers' picture, all of real tiles: a whale face up, and sea and sun face down."""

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
_SCENE = (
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


def seascape(box: Rect, look: Look) -> list[Item]:
    whale, sea = _cells("w"), _cells("~")
    sun = frozenset(cells_around(_SUN_BESIDE if box.width > 1.5 * box.height else _SUN_ABOVE))
    view = diagram.fitted(diagram.points_of(whale | sea | sun), box.inset(0.6))
    tiles, side = search(whale, stock_for(len(whale) // 2)), diagram.side_in(view)
    return [
        *_face_down(sun, "honeycomb", view, look),
        *_face_down(sea, "waves", view, look),
        *diagram.laid_tiles(tiles, view, look, look.theme.hue(2).strong),
        Path(circle(view(_EYE), side * 0.43), Paint(WHITE, look.theme.ink, side / 20)),
        Path(circle(view((_EYE[0] - 0.14, _EYE[1])), side * 0.25), Paint(look.theme.ink)),
        Path(circle(view((_EYE[0] - 0.02, _EYE[1] - 0.1)), side * 0.08), Paint(WHITE)),
    ]


def _cells(mark: str) -> Shape:
    rows = enumerate(_SCENE)
    return frozenset((y, x) for y, row in rows for x, each in enumerate(row) if each == mark)


def _face_down(shape: Shape, pattern: Pattern, view: Transform, look: Look) -> list[Item]:
    back = TileSet(1, "", pattern, look.theme.back(pattern).colour)
    tiles = [view.each(rhombus(*pair)) for pair in pair_up(shape).items()]
    edge = Paint(None, WHITE if look.theme.wash else look.theme.ink, 0.4)
    return face_down(back, tiles, edge, look)
