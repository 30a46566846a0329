"""The `calibrate` part: lays out the test sheet for lining up fronts and backs."""

from rsprint.kit.cutters import sheet_plan_of
from rsprint.kit.part import PAPER_BOTH_SIDES, Output, Print
from rsprint.kit.project import Project
from rsprint.messages import Message, and_then
from rsprint.settings.model import Settings
from rsprint.sheets.calibrate.sheet import calibration_document


def read(project: Project) -> Settings:
    return project.settings


def lay_out(project: Project, settings: Settings) -> Output:
    plan = sheet_plan_of(project)
    document = calibration_document(settings, (plan.width, plan.height), project.look)
    by_hand = Message("paper; print page 1, turn the sheet, print page 2")
    advice = PAPER_BOTH_SIDES[document.duplex] if document.duplex else by_hand
    if len(document.pages) > 2:
        advice = and_then(advice, Message("the steps are on page 3"))
    return Output([Print(document, advice, true_size=True)])
