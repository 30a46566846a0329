"""Lays out the tiles for a laser cutter, as cut files and a printed guide."""

from rsprint.kit.cutters import TileOrder
from rsprint.kit.output.formats import cut_files
from rsprint.kit.part import PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.messages import Message, Setting
from rsprint.settings.model import BackOffset
from rsprint.sheets.tiles.laser.cuts import faces_data, laser_sheets
from rsprint.sheets.tiles.laser.guide import laser_guide
from rsprint.sheets.tiles.laser.plan import plan_laser


def lay_out(order: TileOrder) -> Output:
    project, sets, _ = order
    tiles, plan = project.settings.tiles, plan_laser(project.settings)
    formats = tiles.cut or project.cut_formats()
    _note_what_needs_print(project)
    guide = laser_guide(plan, tiles, project.look)
    words = project.look.words
    size = {"width": words.number(plan.width), "height": words.number(plan.height)}
    return Output(
        [Print(guide, PAPER_ONE_SIDE, true_size=False)],
        cut_files(laser_sheets(plan, sets, tiles), formats),
        {"tiles": faces_data(plan, sets, tiles, "svg" if "svg" in formats else "dxf")},
        materials=[words("start_wood", count=len(plan.sheets), **size)],
    )


def _note_what_needs_print(project: Project) -> None:
    settings = project.settings
    asked = {
        "tiles.names": settings.tiles.names,
        "tiles.back_offset": settings.tiles.back_offset != BackOffset(),
        "players.picture": any(player.picture for player in settings.player_list),
    }
    for key in (key for key, given in asked.items() if given):
        message = Message(
            "{setting} has no effect without {need}",
            setting=Setting(key),
            need=Message("printed backs"),
        )
        project.note(message, key, "players")
