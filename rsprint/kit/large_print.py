"""Works out the default size of the tiles in large print."""

from collections.abc import Callable

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import LayoutError, Where
from rsprint.inputs.findings import Findings
from rsprint.kit.machines import CUTTERS
from rsprint.messages import Message, Setting
from rsprint.settings.model import Settings
from rsprint.sheets.layout.rows import largest_fitting
from rsprint.sheets.models.bed import tile_centres
from rsprint.sheets.tiles.cricut.plan import cricut_sheets
from rsprint.sheets.tiles.laser.plan import plan_laser
from rsprint.sheets.tiles.packing import plan_sheets
from rsprint.sheets.tiles.silhouette.plan import silhouette_plan

_SIDE = 50  # mm
# By the cutter's module. Each raises LayoutError if the tiles do not fit.
_PLANNERS: dict[str, Callable[[Settings], object]] = {
    "silhouette": silhouette_plan,
    "cricut": cricut_sheets,
    "laser": plan_laser,
}


def large_tile_side(settings: Settings, findings: Findings, *, has_models: bool) -> float:
    """Return 50 mm or, with a note, the largest side that fits the paper and the machine."""
    plan = _PLANNERS.get(CUTTERS[settings.tiles.cutter].module, plan_sheets)

    def fits(tenths: int) -> bool:
        try:
            plan(replace(settings, tiles=replace(settings.tiles, side=tenths / 10, sets=1)))
            if has_models:
                tile_centres(tenths / 10, settings.models.bed)
        except LayoutError:
            return False
        return True

    sizes = range(10 * limits.SMALLEST_SIDE, 10 * _SIDE + 1)
    if fits(sizes[-1]) or (largest := largest_fitting(sizes, fits)) is None:
        return _SIDE  # if none fits, laying out the tiles says why
    message = Message(
        "the tiles' side is {side} mm, the largest that fits: "
        "for a box or puzzles that you make separately, give that as {setting}",
        side=largest / 10,
        setting=Setting("tiles.side"),
    )
    findings.note(Where(), message)
    return largest / 10
