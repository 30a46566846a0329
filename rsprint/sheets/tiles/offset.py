"""Checks whether the back offset pushes the backs or the legend out of the printable area."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from rsprint import limits
from rsprint.draw.geometry import IDENTITY, Rect, Transform, bounds
from rsprint.errors import LayoutError
from rsprint.settings.model import Settings
from rsprint.sheets.tile.turning import back_shift
from rsprint.sheets.tiles.cuts import MARK_ARM
from rsprint.sheets.tiles.packing import BLEED, SheetPlan, legend_box, plan_sheets

_SPARE = 2.0  # of a bleed or a target's arm: so much can be lost without harm


class Overrun(NamedTuple):
    """The distances in millimetres by which backs and legend extend past the margin or paper."""

    backs: float  # with their bleed and targets
    legend: float
    off_paper: float  # how far either reaches past the paper's edge

    @property
    def harms(self) -> bool:
        return self.backs > _SPARE or self.legend > 0.05


def legend_shift(settings: Settings, plan: SheetPlan) -> Transform:
    """Return the transform for the back's legend: the offset if the backs would overlap it."""
    shift = back_shift(settings.tiles, plan.width, plan.height)
    if shift == IDENTITY:
        return shift
    legend = bounds(plan.mirror.each(legend_box(settings, plan).corners))
    pushed = any(legend.overlap(box.inset(-0.5)) for box in _moved_backs(settings, plan))
    return shift if pushed else IDENTITY


def overrun(settings: Settings, plan: SheetPlan) -> Overrun:
    if back_shift(settings.tiles, plan.width, plan.height) == IDENTITY:
        return Overrun(0, 0, 0)
    page = Rect(0, 0, plan.width, plan.height)
    printable = page.inset(*settings.margin.on_page(plan.width, plan.height))

    def past(area: Rect, boxes: list[Rect]) -> float:
        return max(
            max(area.x - box.x, area.y - box.y, box.right - area.right, box.bottom - area.bottom)
            for box in boxes
        )

    to_back = plan.mirror.then(legend_shift(settings, plan))
    legend = bounds(to_back.each(legend_box(settings, plan).corners))
    backs = _moved_backs(settings, plan)
    return Overrun(past(printable, backs), past(printable, [legend]), past(page, [*backs, legend]))


def side_that_stays_inside(settings: Settings, plan: SheetPlan) -> int | None:
    """Return the largest smaller tile side at which the offset backs stay printable, or None."""
    largest = math.ceil(settings.tiles.side) - 1
    smallest = max(
        limits.SMALLEST_SIDE, math.ceil(limits.SIDE_PER_RADIUS * settings.tiles.corner_radius)
    )
    for side in range(largest, smallest - 1, -max(1, largest // 30)):
        smaller = replace(settings, tiles=replace(settings.tiles, side=side))
        other = plan_sheets(smaller)
        if other.width == plan.width and not overrun(smaller, other).harms:
            return side
    return None


def can_fold(settings: Settings) -> bool:
    try:
        plan_sheets(replace(settings, tiles=replace(settings.tiles, backs="fold")))
    except LayoutError:
        return False
    return True


def _moved_backs(settings: Settings, plan: SheetPlan) -> list[Rect]:
    to_back = plan.mirror.then(back_shift(settings.tiles, plan.width, plan.height))
    outlines = {block.corners for sheet in plan.sheets for block in sheet}
    boxes = [bounds(to_back.each(corners)).inset(-BLEED) for corners in outlines]
    targets = plan.registration_marks if settings.tiles.backs == "separate" else []
    return boxes + [Rect(*to_back(centre), 0, 0).inset(-MARK_ARM) for centre in targets]
