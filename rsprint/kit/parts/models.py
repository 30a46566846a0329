"""The tiles for a 3D printer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import File, Output, Part
from rsprint.messages import Message

if TYPE_CHECKING:
    from collections.abc import Iterator

    from rsprint.kit.project import Project
    from rsprint.sheets.tile.sets import TileSet


def _lay_out(project: Project, sets: tuple[TileSet, ...]) -> Output:
    from rsprint.draw.numbers import numbered
    from rsprint.draw.writers.three_mf import three_mf_bytes
    from rsprint.kit.output.formats import writing
    from rsprint.sheets.models.bed import tile_centres
    from rsprint.sheets.models.tiles import set_solids

    side, models = project.settings.tiles.side, project.settings.models
    centres = tile_centres(side, models.bed)

    def file(tile_set: TileSet) -> File:
        title = tile_set.name or project.look.words("set_number", number=tile_set.number)
        solids = set_solids(tile_set, side, models.thickness, centres)
        data = three_mf_bytes(title, solids, for_prusa=models.slicer == "prusa")
        return f"models/{numbered('set', tile_set.number - 1, len(sets))}.3mf", data

    def files() -> Iterator[File]:
        yield from map(file, project.progress(sets, len(sets), writing("models", "3MF")))

    return Output(machine_files=files())


PART = Part(
    name="models",
    about=Message("Make the tiles for a 3D printer, as one 3MF file a set."),
    options=(
        "players",
        "tiles.side",
        "tiles.sets",
        "models.bed",
        "models.thickness",
        "models.slicer",
    ),
    own_help={
        "paper": Message("Has no effect on models."),
        "theme": Message("Gives the backs their colours."),
        "language": Message("For the names of the sets: a language's code, or a language file."),
    },
    read=lambda project: project.sets(),
    lay_out=_lay_out,
    in_kit="no",
)
