"""The tiles, with their backs and cut files."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print, both_sides

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.sheets.sets import TileSet


_ADVICE = {
    "duplex-long": f"card, {both_sides('long')}",
    "duplex-short": f"card, {both_sides('short')}",
    "manual": "card, one side; then turn the sheets and print tiles-backs.pdf",
    "fold": "one side; fold and glue",
    "separate": "one side; glue on board",
    "none": "card, one side",
}


def _read(project: Project) -> tuple[TileSet, ...]:
    sets = project.sets()
    project.will_print(tile_set.name for tile_set in sets)
    if "dxf" in project.settings.tiles.cut and not find_spec("ezdxf"):
        message = "DXF needs the ezdxf package: run 'pip install ezdxf', or cut from svg"
        project.findings.fault(project.place_of("tiles.cut"), message)
    return sets


def _lay_out(project: Project, sets: tuple[TileSet, ...]) -> Output:
    from rsprint.kit.formats import cut_files
    from rsprint.kit.parts.offset_note import note_back_offset
    from rsprint.sheets.tiles.cuts import cut_sheets
    from rsprint.sheets.tiles.packing import plan_sheets
    from rsprint.sheets.tiles.pages import TileSheets

    settings, tiles = project.settings, project.settings.tiles
    plan = plan_sheets(settings)
    note_back_offset(project, plan)
    sheets = TileSheets(settings, plan, sets, project.look)
    advice = _ADVICE[tiles.backs], "on the backs of those sheets, arrows alike"
    return Output(
        [Print(*each, true_size=True) for each in zip(sheets.documents(), advice, strict=False)],
        cut_files(cut_sheets(plan, tiles), tiles.cut) if tiles.cut else (),
        {"tiles": [face.as_data() for face in sheets.faces()]},
    )


PART = Part(
    name="tiles",
    about="Make the tiles, with fronts and backs.",
    options=("players", "tiles.side", "tiles.layout", "tiles.backs", "tiles.sets", "tiles.cut"),
    read=_read,
    lay_out=_lay_out,
    in_kit="always",
    about_data="Also print where each face lies.",
)
