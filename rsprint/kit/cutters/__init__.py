"""The ways to cut the tiles. A new machine is a module here, and an entry in `CUTTERS`.

A module has a function `lay_out(job)`. It is loaded only when its cutter is chosen.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from rsprint.kit.part import Output
    from rsprint.kit.project import Project
    from rsprint.sheets.tile.sets import TileSet
    from rsprint.sheets.tiles.label import Label
    from rsprint.sheets.tiles.packing import SheetPlan


class TileJob(NamedTuple):
    """The tiles that are to be made."""

    project: Project
    sets: Sequence[TileSet]
    labels: Mapping[int, Label]  # by the number of their set


class Cutter(NamedTuple):
    module: str
    leaves_gaps: bool = True  # between the tiles, whatever `tiles.layout` says
    engraves: bool = False  # wood, where the others cut printed card
    finds_print: bool = False  # with a sensor, and so has cut files of its own
    marks: int = 0  # that we print for that sensor
    planned_by: str = "by_hand"  # the module whose `sheet_plan` the calibration sheet follows

    def lay_out(self, job: TileJob) -> Output:
        return cast("Output", import_module(f"{__name__}.{self.module}").lay_out(job))

    def sheet_plan(self, project: Project) -> SheetPlan:
        return cast("SheetPlan", import_module(f"{__name__}.{self.planned_by}").sheet_plan(project))


CUTTERS = {
    "none": Cutter("by_hand", leaves_gaps=False),
    "silhouette": Cutter("silhouette", finds_print=True, marks=3, planned_by="silhouette"),
    "silhouette-4": Cutter("silhouette", finds_print=True, marks=4, planned_by="silhouette"),
    "cricut": Cutter("cricut", finds_print=True),
    "laser": Cutter("laser", engraves=True),
}
