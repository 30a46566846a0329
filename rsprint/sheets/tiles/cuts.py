"""Computes a tile sheet's cuts, as paths for a machine and as marks for a ruler."""

from collections.abc import Iterator, Sequence

from rsprint.draw.cutting import CutPath, CutSheet, cut_circle, cut_cross, cut_layer, guide_layer
from rsprint.draw.geometry import XY, Rect, towards
from rsprint.draw.numbers import numbered
from rsprint.draw.outlines import fillets
from rsprint.sheets.tiles.packing import BLEED, SheetPlan, TileBlock

MARK_ARM = 2.5
MARK_RING = 1.5


def cut_file_name(sheet_index: int, sheets: int) -> str:
    return numbered("cut", sheet_index, sheets)


def cut_sheets(plan: SheetPlan, radius: float, *, guided: bool) -> Iterator[CutSheet]:
    """Yield the cut file of each tile sheet, with the page's edge and targets if `guided`."""
    guides = [CutPath(tuple(Rect(0, 0, plan.width, plan.height).corners), closed=True)]
    for centre in plan.registration_marks:
        guides += [*cut_cross(centre, MARK_ARM), cut_circle(centre, MARK_RING)]
    for index, blocks in enumerate(plan.sheets):
        cuts = cut_layer(path for block in blocks for path in block_cuts(block, radius))
        layers = (guide_layer(guides), cuts) if guided else (cuts,)
        yield CutSheet(cut_file_name(index, len(plan.sheets)), plan.width, plan.height, layers)


def straight_cuts(block: TileBlock) -> tuple[list[tuple[XY, XY]], list[tuple[XY, XY]]]:
    """Return the horizontal and the slanted cut lines of a block of tiles, including its edges."""
    level = [(block.at(row, 0), block.at(row, block.columns)) for row in range(block.rows + 1)]
    slanted = [(block.at(0, c), block.at(block.rows, c)) for c in range(block.columns + 1)]
    return level, slanted


def ruler_ticks(block: TileBlock) -> Iterator[tuple[XY, XY]]:
    for cuts, reach in zip(straight_cuts(block), (3.8, BLEED * 1.08), strict=True):
        for start, end in cuts:
            for near, far in ((start, end), (end, start)):
                yield towards(near, far, -0.7), towards(near, far, -reach)


def block_cuts(block: TileBlock, radius: float) -> list[CutPath]:
    """Return a block's cut paths with the inner ones first, while the sheet still holds it."""
    level, slanted = straight_cuts(block)
    return [*map(CutPath, level[1:-1] + slanted[1:-1]), rim(block.corners, radius)]


def rim(corners: Sequence[XY], radius: float) -> CutPath:
    if not radius:
        return CutPath(tuple(corners), closed=True)
    arcs = fillets(corners, radius)
    points = tuple(point for start, end, _ in arcs for point in (start, end))
    return CutPath(points, True, tuple(angle for *_, sweep in arcs for angle in (sweep, 0)))
