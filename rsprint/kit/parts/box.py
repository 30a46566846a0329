"""The box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.settings.gift import Gift


def _lay_out(project: Project, gift: Gift) -> Output:
    from rsprint.sheets.box.pages import box_document

    document = box_document(project.settings, project.sets(), gift, project.look)
    return Output([Print(document, "card, one side", true_size=True)])


PART = Part(
    name="box",
    about="Make a box to fold and glue.",
    options=("players", "tiles.side", "tiles.sets", "box.style", "box.thickness"),
    read=lambda project: project.gift(),
    lay_out=_lay_out,
    in_kit="if it fits",  # the game can be played without one
)
