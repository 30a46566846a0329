"""Lists the machines that can cut the tiles, with the facts about each that settings depend on."""

from typing import NamedTuple


class Cutter(NamedTuple):
    module: str  # in `kit.cutters`, which lays out the tiles for it
    leaves_gaps: bool = True  # between the tiles, whatever `tiles.layout` says
    engraves: bool = False  # wood, where the others cut printed card
    finds_print: bool = False  # with a sensor, and so has cut files of its own
    marks: int = 0  # that we print for that sensor
    planned_by: str = "by_hand"  # the module whose `sheet_plan` the calibration sheet follows
    has_large_print: bool = False  # a machine's marks and limits leave no room for it


CUTTERS = {
    "none": Cutter("by_hand", leaves_gaps=False, has_large_print=True),
    "silhouette": Cutter("silhouette", finds_print=True, marks=3, planned_by="silhouette"),
    "silhouette-4": Cutter("silhouette", finds_print=True, marks=4, planned_by="silhouette"),
    "cricut": Cutter("cricut", finds_print=True),
    "laser": Cutter("laser", engraves=True),
}
