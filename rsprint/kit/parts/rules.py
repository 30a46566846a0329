"""The rules leaflet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import Output, Part, Print
from rsprint.kit.printing import PAPER_BOTH_SIDES
from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.sheets.tile.sets import TileSet


def _read(project: Project) -> tuple[TileSet, ...]:
    project.will_print([project.settings.title])
    return project.sets(SETS_A_BOX)


def _lay_out(project: Project, sets: tuple[TileSet, ...]) -> Output:
    from rsprint.sheets.layout.frame import Frame
    from rsprint.sheets.rules.leaflet import rules_document

    document = rules_document(project.settings.title, sets, Frame(project.look))
    return Output([Print(document, PAPER_BOTH_SIDES["long"], true_size=False)])


PART = Part(
    name="rules",
    about=Message("Make the rules leaflet."),
    options=(),
    read=_read,
    lay_out=_lay_out,
    in_kit="always",
)
