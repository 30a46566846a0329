"""The `models` part: builds 3MF files of the tiles for a 3D printer, and a guide to them."""

from collections.abc import Iterator

from rsprint.draw.numbers import numbered
from rsprint.draw.writers.three_mf import three_mf_bytes
from rsprint.kit.output.formats import writing
from rsprint.kit.part import PAPER_ONE_SIDE, File, Output, Print
from rsprint.kit.project import Project
from rsprint.messages import Message
from rsprint.sheets.models.bed import tile_centres
from rsprint.sheets.models.guide import models_guide, models_step
from rsprint.sheets.models.tiles import set_solids
from rsprint.sheets.tile.sets import TileSet

_LEAST_STURDY_SIDE = 25
# No single file works in every slicer. These are the folders, and whether each is for PrusaSlicer.
_FOLDERS = {
    None: {"models": True, "models/bambu-orca": False},
    "prusa": {"models": True},
    "other": {"models": False},
}


def read(project: Project) -> tuple[TileSet, ...]:
    return project.sets()


def lay_out(project: Project, sets: tuple[TileSet, ...]) -> Output:
    side, models = project.settings.tiles.side, project.settings.models
    centres, folders = tile_centres(side, models.bed), _FOLDERS[models.slicer]
    if side < _LEAST_STURDY_SIDE:
        message = Message(
            "below a side of {least} mm, rims and rings get too fine for a 0.4 mm nozzle",
            least=_LEAST_STURDY_SIDE,
        )
        project.note(message, "tiles.side")

    def files() -> Iterator[File]:
        for tile_set in project.progress(sets, len(sets), writing("models", "3MF")):
            title = tile_set.name or project.look.words("set_number", number=tile_set.number)
            solids = set_solids(tile_set, side, models.thickness, centres)
            name = numbered("set", tile_set.number - 1, len(sets))
            for folder, for_prusa in folders.items():
                yield f"{folder}/{name}.3mf", three_mf_bytes(title, solids, for_prusa=for_prusa)

    guide = models_guide(project.settings, sets, centres, folders, project.look)
    return Output(
        [Print(guide, PAPER_ONE_SIDE, true_size=False)],
        files(),
        steps=[models_step(project.look)],
        materials=[project.look.words("start_filament")],
    )
