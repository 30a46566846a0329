"""A field of empty triangles, to invent figures on."""

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.lattice import ROW
from rsprint.sheets.look import Look
from rsprint.sheets.tile import diagram


def triangle_field(area: Rect, side: float, look: Look) -> list[Item]:
    rows, columns = int(area.height / (side * ROW)), int(area.width / (side / 2)) - 1
    shape = frozenset((row, column) for row in range(rows) for column in range(columns))
    view, hue = diagram.fitted(diagram.points_of(shape), area, largest=side), look.theme.hue(2)
    rim = Path(diagram.rim(shape, view), Paint(stroke=hue.strong, width=0.3))
    return [diagram.triangles(shape, view, hue.strong), rim]
