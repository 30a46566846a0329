"""Lays out the tiles for each way of cutting them, with one module for each machine.

A module has a function `lay_out(order)`, and is named by an entry in `kit.machines.CUTTERS`.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, cast

from rsprint.kit.machines import CUTTERS
from rsprint.kit.part import Output
from rsprint.kit.project import Project
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tiles.label import Label
from rsprint.sheets.tiles.packing import SheetPlan


class TileOrder(NamedTuple):
    """The sets of tiles to make, with their labels and the project that they belong to."""

    project: Project
    sets: Sequence[TileSet]
    labels: Mapping[int, Label]  # by the number of their set


def lay_out_tiles(order: TileOrder) -> Output:
    """Lay out the tiles for the cutter that the settings choose."""
    project = order.project
    cutter = CUTTERS[project.settings.tiles.cutter]
    if not cutter.has_large_print:
        order = order._replace(project=project._replace(look=project.look.in_usual_type()))
    return cast(Output, import_module(f"{__name__}.{cutter.module}").lay_out(order))


def sheet_plan_of(project: Project) -> SheetPlan:
    """Return where the tiles lie on printed sheets for the cutter that the settings choose."""
    module = CUTTERS[project.settings.tiles.cutter].planned_by
    return cast(SheetPlan, import_module(f"{__name__}.{module}").sheet_plan(project))
