"""A blank sheet of triangles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print
from rsprint.kit.printing import PAPER
from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.kit.project import Project


def _lay_out(project: Project, side: float) -> Output:
    from rsprint.sheets.triangles.sheet import blank_document

    return Output([Print(blank_document(side, project.look), PAPER, true_size=True)])


PART = Part(
    name="triangles",
    about=Message("Make a blank sheet of triangles, for inventing figures."),
    options=("tiles.side",),
    read=lambda project: project.settings.tiles.side,
    lay_out=_lay_out,
    in_kit="no",
)
