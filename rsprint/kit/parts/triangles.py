"""A blank sheet of triangles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.project import Project


def _lay_out(project: Project, side: float) -> Output:
    from rsprint.sheets.tangram.blank import blank_document

    return Output([Print(blank_document(side, project.look), "paper", true_size=True)])


PART = Part(
    name="triangles",
    about="Make a blank sheet of triangles, for inventing figures.",
    options=("tiles.side",),
    read=lambda project: project.settings.tiles.side,
    lay_out=_lay_out,
    in_kit="no",
)
