"""Works out the default size of the tiles in large print."""

from importlib import import_module

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import LayoutError
from rsprint.kit.machines import CUTTERS
from rsprint.settings.model import Settings
from rsprint.sheets.layout.rows import largest_fitting

_SIDE = 50  # mm


def large_tile_side(settings: Settings, *, has_models: bool) -> float:
    """Return 50 mm, or the largest side that fits the cutter, the paper or the 3D printer."""
    from rsprint.sheets.models.bed import tile_centres

    module, _, function = CUTTERS[settings.tiles.cutter].planner.rpartition(".")
    plan = getattr(import_module(f"rsprint.sheets.tiles.{module}"), function)

    def fits(tenths: int) -> bool:
        try:
            plan(replace(settings, tiles=replace(settings.tiles, side=tenths / 10, sets=1)))
            if has_models:
                tile_centres(tenths / 10, settings.models.bed)
        except LayoutError:
            return False
        return True

    sizes = range(10 * limits.SMALLEST_SIDE, 10 * _SIDE + 1)
    return _SIDE if fits(sizes[-1]) else (largest_fitting(sizes, fits) or sizes[-1]) / 10
