"""The `triangles` part: lays out a blank sheet of triangles."""

from rsprint.kit.part import PAPER, Output, Print
from rsprint.kit.project import Project
from rsprint.sheets.triangles.sheet import blank_document


def read(project: Project) -> float:
    return project.settings.tiles.side


def lay_out(project: Project, side: float) -> Output:
    return Output([Print(blank_document(side, project.look), PAPER, true_size=True)])
