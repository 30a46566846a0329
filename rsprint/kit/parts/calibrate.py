"""The test sheet for lining up fronts and backs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.cutters import CUTTERS
from rsprint.kit.part import Output, Part, Print
from rsprint.kit.printing import PAPER_BOTH_SIDES
from rsprint.messages import Message, and_then

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.settings.model import Settings


def _lay_out(project: Project, settings: Settings) -> Output:
    from rsprint.sheets.calibrate.sheet import calibration_document

    plan = CUTTERS[settings.tiles.cutter].sheet_plan(project)
    document = calibration_document(settings, (plan.width, plan.height), project.look)
    by_hand = Message("paper; print page 1, turn the sheet, print page 2")
    advice = PAPER_BOTH_SIDES[document.duplex] if document.duplex else by_hand
    if len(document.pages) > 2:
        advice = and_then(advice, Message("the steps are on page 3"))
    return Output([Print(document, advice, true_size=True)])


PART = Part(
    name="calibrate",
    about=Message("Make a test sheet for lining up fronts and backs."),
    options=("tiles.backs",),
    read=lambda project: project.settings,
    lay_out=_lay_out,
    in_kit="no",
)
