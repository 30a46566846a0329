"""Builds the cut file for a sheet of the box, and draws the targets that line it up."""

from rsprint.draw.cutting import CutPath, CutSheet, cut_cross, cut_layer, guide_layer, score_layer
from rsprint.draw.geometry import XY, Rect
from rsprint.draw.outlines import targets
from rsprint.draw.scene import Item, Paint, Path
from rsprint.sheets.box.plan import REACH, Sheet
from rsprint.sheets.look import Look

_ARM, _RING = REACH / 2, 1.5


def cut_sheet(name: str, sheet: Sheet, area: Rect, look: Look) -> CutSheet:
    page = look.page
    crosses = (arm for centre in _centres(sheet, area) for arm in cut_cross(centre, _ARM))
    layers = (
        guide_layer([CutPath(tuple(page.corners), closed=True), *crosses]),
        score_layer(CutPath(fold) for piece in sheet.pieces for fold in piece.folds()),
        cut_layer(CutPath(tuple(piece.cut()), closed=True) for piece in sheet.pieces),
    )
    return CutSheet(name, page.width, page.height, layers)


def printed_targets(sheet: Sheet, area: Rect, look: Look) -> Item:
    return Path(
        targets(_centres(sheet, area), _ARM, _RING), Paint(stroke=look.theme.ink, width=0.2)
    )


def _centres(sheet: Sheet, area: Rect) -> list[XY]:
    """Return the positions of a sheet's three alignment targets, around its pieces."""
    if guide := sheet.guide:
        above, below = area.cut_top(guide.y - area.y, guide.height)
        area = max(above, below, key=lambda part: part.height)
    return area.inset(_ARM).corners[:3]
