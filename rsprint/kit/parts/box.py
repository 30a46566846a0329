"""The box."""

from rsprint.kit.output.formats import cut_files
from rsprint.kit.part import CARD_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.settings.gift import Gift
from rsprint.sheets.box.pages import box_sheets


def read(project: Project) -> Gift:
    project.check_cut(project.settings.box.cut, "box.cut")
    return project.gift()


def lay_out(project: Project, gift: Gift) -> Output:
    document, cuts = box_sheets(project.settings, project.sets(), gift, project.look)
    files = cut_files(cuts, project.settings.box.cut)
    return Output([Print(document, CARD_ONE_SIDE, true_size=True)], files)
