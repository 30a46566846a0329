"""Lays out the tiles for a Silhouette, with registration marks and matching cut files."""

from rsprint.draw.geometry import PT
from rsprint.kit.cutters import TileOrder
from rsprint.kit.cutters.by_hand import printed
from rsprint.kit.machines import CUTTERS
from rsprint.kit.output.formats import cut_files
from rsprint.kit.part import Output
from rsprint.kit.project import Project
from rsprint.messages import Message
from rsprint.settings.model import BackOffset
from rsprint.sheets.tiles.cuts import cut_sheets
from rsprint.sheets.tiles.packing import SheetPlan
from rsprint.sheets.tiles.silhouette.pages import SilhouetteSheets
from rsprint.sheets.tiles.silhouette.plan import CHOOSE_UPRIGHT, silhouette_plan


def lay_out(order: TileOrder) -> Output:
    project, sets, labels = order
    settings, tiles, plan = project.settings, project.settings.tiles, sheet_plan(project)
    if tiles.back_offset != BackOffset() and tiles.orientation == "auto" and tiles.backs != "none":
        message = Message(
            "a Silhouette's sheets are upright: {advice}, and measure the offset that way",
            advice=CHOOSE_UPRIGHT,
        )
        project.note(message, "tiles.cutter")
    # The machine would cut a guide as well, and its program takes an SVG's units for points.
    cuts = cut_sheets(plan, tiles.corner_radius, guided=False)
    files = cut_files(cuts, project.cut_formats(), svg_unit=PT)
    marks = CUTTERS[tiles.cutter].marks
    sheets = SilhouetteSheets(settings, plan, sets, labels, project.look, marks=marks)
    return printed(sheets, files, project)


def sheet_plan(project: Project) -> SheetPlan:
    """Return where the tiles lie on a Silhouette's sheets, with room for any back offset."""
    return silhouette_plan(project.settings)
