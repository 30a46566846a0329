"""The tiles as a wooden set, for a laser."""

from collections.abc import Sequence
from importlib.util import find_spec

from rsprint.kit.formats import cut_files
from rsprint.kit.part import Output, Print
from rsprint.kit.project import Project
from rsprint.settings.model import BackOffset
from rsprint.sheets.laser.cuts import faces_data, laser_sheets
from rsprint.sheets.laser.guide import laser_guide
from rsprint.sheets.laser.plan import plan_laser
from rsprint.sheets.sets import TileSet


def lay_out_laser(project: Project, sets: Sequence[TileSet]) -> Output:
    tiles, plan = project.settings.tiles, plan_laser(project.settings)
    formats = tiles.cut or _all_formats(project)
    _note_what_needs_print(project)
    guide = laser_guide(plan, tiles, project.look)
    return Output(
        [Print(guide, "paper, one side", true_size=False)],
        cut_files(list(laser_sheets(plan, sets, tiles)), formats),
        {"tiles": faces_data(plan, tiles, "svg" if "svg" in formats else "dxf")},
    )


def _all_formats(project: Project) -> tuple[str, ...]:
    if find_spec("ezdxf"):
        return "svg", "dxf"
    message = "DXF needs the ezdxf package: run 'pip install ezdxf', or cut from svg"
    project.findings.note(project.place_of("tiles.cutter"), f"only SVG is written: {message}")
    return ("svg",)


def _note_what_needs_print(project: Project) -> None:
    settings = project.settings
    asked = {
        "tiles.names": settings.tiles.names,
        "tiles.back_offset": settings.tiles.back_offset != BackOffset(),
        "players.picture": any(player.picture for player in settings.player_list),
    }
    for key in (key for key, given in asked.items() if given):
        where = project.place_of(key, "players")
        project.findings.note(where, f"{key} has no effect without printed backs")
