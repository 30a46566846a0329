"""The tiles, with their backs and cut files."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print, both_sides

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.sheets.sets import TileSet
    from rsprint.sheets.tiles.label import Label

    _Inputs = tuple[tuple[TileSet, ...], dict[int, Label]]


_ADVICE = {
    "duplex-long": f"card, {both_sides('long')}",
    "duplex-short": f"card, {both_sides('short')}",
    "manual": "card, one side; then turn the sheets and print tiles-backs.pdf",
    "fold": "one side; fold and glue",
    "separate": "one side; glue on board",
    "none": "card, one side",
}


def _read(project: Project) -> _Inputs:
    sets = project.sets()
    project.will_print(tile_set.name for tile_set in sets)
    if "dxf" in project.settings.tiles.cut and not find_spec("ezdxf"):
        message = "DXF needs the ezdxf package: run 'pip install ezdxf', or cut from svg"
        project.findings.fault(project.place_of("tiles.cut"), message)
    return sets, _labels(project, sets)


def _labels(project: Project, sets: tuple[TileSet, ...]) -> dict[int, Label]:
    from rsprint.settings.picture import load_picture
    from rsprint.sheets.tiles.label import Label

    tiles, findings = project.settings.tiles, project.findings
    if tiles.names and tiles.backs == "none":
        advice = "choose another kind of back than none"
        findings.note(project.place_of("tiles.names"), f"tiles.names needs backs: {advice}")
    elif tiles.names and not any(tile_set.name for tile_set in sets):
        advice = "list them in the settings, as in 'players: [Foxes, Owls]'"
        findings.note(
            project.place_of("tiles.names"), f"tiles.names has no names to print: {advice}"
        )
    labels = {}
    for tile_set, player in zip(sets, project.settings.player_list, strict=False):
        picture = (
            load_picture(player.picture, "players.picture", findings) if player.picture else None
        )
        name = tile_set.name if tiles.names else ""
        if name or picture:
            labels[tile_set.number] = Label(name, picture)
    return labels


def _lay_out(project: Project, inputs: _Inputs) -> Output:
    if project.settings.tiles.cutter == "laser":
        from rsprint.kit.parts.laser import lay_out_laser

        return lay_out_laser(project, inputs[0])
    from rsprint.kit.formats import cut_files
    from rsprint.kit.parts.offset_note import note_back_offset
    from rsprint.sheets.tiles.cuts import cut_sheets
    from rsprint.sheets.tiles.packing import plan_sheets
    from rsprint.sheets.tiles.pages import TileSheets

    settings, tiles = project.settings, project.settings.tiles
    if tiles.cutter == "cricut":
        from rsprint.kit.parts.cutters import for_cricut

        return for_cricut(project, *inputs)
    if tiles.for_silhouette:
        from rsprint.kit.parts.cutters import for_silhouette

        sheets, files = for_silhouette(project, *inputs)
    else:
        plan = plan_sheets(settings)
        note_back_offset(project, plan)
        sheets = TileSheets(settings, plan, *inputs, project.look)
        files = cut_files(cut_sheets(plan, tiles) if tiles.cut else (), tiles.cut)
    order = ", last sheet first" if settings.back_order == "reverse" else ""
    advice = _ADVICE[tiles.backs], f"on the backs of those sheets{order}, arrows alike"
    return Output(
        [Print(*each, true_size=True) for each in zip(sheets.documents(), advice, strict=False)],
        files,
        {"tiles": [face.as_data() for face in sheets.faces()]},
    )


PART = Part(
    name="tiles",
    about="Make the tiles, with fronts and backs.",
    options=(
        "players",
        "tiles.side",
        "tiles.layout",
        "tiles.backs",
        "back_order",
        "tiles.names",
        "tiles.sets",
        "tiles.cut",
        "tiles.cutter",
        "tiles.kerf",
        "tiles.sheet",
    ),
    read=_read,
    lay_out=_lay_out,
    in_kit="always",
    about_data="Also print where each face lies.",
)
