"""The tiles for a 3D printer."""

from collections.abc import Iterator

from rsprint.draw.numbers import numbered
from rsprint.draw.writers.three_mf import three_mf_bytes
from rsprint.kit.output.formats import writing
from rsprint.kit.part import File, Output
from rsprint.kit.project import Project
from rsprint.sheets.models.bed import tile_centres
from rsprint.sheets.models.tiles import set_solids
from rsprint.sheets.tile.sets import TileSet


def read(project: Project) -> tuple[TileSet, ...]:
    return project.sets()


def lay_out(project: Project, sets: tuple[TileSet, ...]) -> Output:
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
