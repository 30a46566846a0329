"""Lists the machines that can cut the tiles, with the facts about each that settings depend on."""

from typing import NamedTuple


class Cutter(NamedTuple):
    module: str  # in `kit.cutters`, which lays out the tiles for it
    planner: str  # the function in `sheets.tiles` that raises LayoutError if the tiles do not fit
    leaves_gaps: bool = True  # between the tiles, whatever `tiles.layout` says
    engraves: bool = False  # wood, where the others cut printed card
    finds_print: bool = False  # with a sensor, and so has cut files of its own
    marks: int = 0  # that we print for that sensor
    planned_by: str = "by_hand"  # the module whose `sheet_plan` the calibration sheet follows


CUTTERS = {
    "none": Cutter("by_hand", "packing.plan_sheets", leaves_gaps=False),
    "silhouette": Cutter(
        "silhouette",
        "silhouette.plan.silhouette_plan",
        finds_print=True,
        marks=3,
        planned_by="silhouette",
    ),
    "silhouette-4": Cutter(
        "silhouette",
        "silhouette.plan.silhouette_plan",
        finds_print=True,
        marks=4,
        planned_by="silhouette",
    ),
    "cricut": Cutter("cricut", "cricut.plan.cricut_sheets", finds_print=True),
    "laser": Cutter("laser", "laser.plan.plan_laser", engraves=True),
}
