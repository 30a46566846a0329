"""The test sheet for lining up fronts and backs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print, both_sides

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.settings.model import Settings


def _lay_out(project: Project, settings: Settings) -> Output:
    from rsprint.kit.parts.offset_note import note_back_offset
    from rsprint.sheets.tiles.calibration import calibration_document
    from rsprint.sheets.tiles.packing import plan_sheets
    from rsprint.sheets.tiles.silhouette_plan import silhouette_plan

    if settings.tiles.for_silhouette:
        plan = silhouette_plan(settings)  # it leaves room for any offset
    else:
        plan = plan_sheets(settings)
        note_back_offset(project, plan)
    document = calibration_document(settings, plan, project.look)
    by_hand = "paper; print page 1, turn the sheet, print page 2"
    advice = f"paper, {both_sides(document.duplex)}" if document.duplex else by_hand
    if len(document.pages) > 2:
        advice += "; the steps are on page 3"
    return Output([Print(document, advice, true_size=True)])


PART = Part(
    name="calibrate",
    about="Make a test sheet for lining up fronts and backs.",
    options=("tiles.backs",),
    read=lambda project: project.settings,
    lay_out=_lay_out,
    in_kit="no",
)
