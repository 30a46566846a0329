"""The rules leaflet."""

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import PAPER_BOTH_SIDES, Output, Print
from rsprint.kit.project import Project
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.rules.leaflet import rules_document
from rsprint.sheets.tile.sets import TileSet


def read(project: Project) -> tuple[TileSet, ...]:
    project.will_print([project.settings.title])
    return project.sets(SETS_A_BOX)


def lay_out(project: Project, sets: tuple[TileSet, ...]) -> Output:
    document = rules_document(project.settings.title, sets, Frame(project.look))
    return Output([Print(document, PAPER_BOTH_SIDES["long"], true_size=False)])
