"""Draws what is printed in a table's blank cells: tick boxes, guides, diagonals and values."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import joined, line, rectangle
from rsprint.draw.scene import Item, Outline, Path
from rsprint.draw.text.style import LEAST_SIZE
from rsprint.settings.files.table import Cell
from rsprint.sheets.look import Look
from rsprint.sheets.table.lettering import common_size, in_cell
from rsprint.sheets.table.row_names import type_for

_LARGEST_TICK_BOX = 6.5
_FAINT = "#a3a3a3"


def cell_marks(cells: Sequence[tuple[Cell, Rect]], look: Look) -> list[Item]:
    """Draw the tick boxes, tally lines, diagonals and corner boxes in the given cells."""
    corner_side = min(
        (min(0.45 * cell.height, cell.width / 3) for kind, cell in cells if "corner" in kind),
        default=0,
    )
    outline = joined(_mark(kind, cell, corner_side) for kind, cell in cells)
    return [Path(outline, look.hairline)] if outline else []


def faint_values(cells: Sequence[tuple[str, Rect]], look: Look) -> list[Item]:
    """Draw each value in its cell, pale enough to be written over."""
    if not cells:
        return []
    if look.theme.plain:  # with no grey, it keeps out of the way
        style = look.body.but(size=LEAST_SIZE)
        return [item for text, cell in cells for item in in_cell(style, text, cell, 0.7, "right")]
    colour = look.theme.muted if look.is_large_print else _FAINT
    style = common_size(look.body.but(size=type_for(cells[0][1].height), colour=colour), cells, 0.7)
    return [item for text, cell in cells for item in in_cell(style, text, cell, 0.7)]


def _mark(kind: Cell, cell: Rect, corner_side: float) -> Outline:
    if kind == "tick":
        side = min(_LARGEST_TICK_BOX, 0.58 * min(cell.width, cell.height))
        return rectangle(cell.inset((cell.width - side) / 2, (cell.height - side) / 2), side / 5)
    if kind == "split":
        return line((cell.x, cell.bottom), (cell.right, cell.y))
    if kind == "tally":  # a short line to stand each group of five strokes on
        inside = cell.inset(min(1, cell.width / 10), 0)
        groups = inside.grid(max(1, int(inside.width / max(7, 0.8 * cell.height))), 1, 1.5)
        y = cell.bottom - 0.2 * cell.height
        return joined(line((group.x, y), (group.right, y)) for group in groups)
    if kind.startswith("corner-"):
        count = int(kind[-1])
        boxes = cell.cut_top(corner_side)[0].cut_right(count * corner_side)[0].grid(count, 1)
        return joined(line(box.corners[0], box.corners[3], box.corners[2]) for box in boxes)
    return ()
