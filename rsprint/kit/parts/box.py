"""The box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print
from rsprint.kit.printing import CARD_ONE_SIDE
from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.settings.gift import Gift


def _read(project: Project) -> Gift:
    project.check_cut(project.settings.box.cut, "box.cut")
    return project.gift()


def _lay_out(project: Project, gift: Gift) -> Output:
    from rsprint.kit.output.formats import cut_files
    from rsprint.sheets.box.pages import box_sheets

    document, cuts = box_sheets(project.settings, project.sets(), gift, project.look)
    files = cut_files(cuts, project.settings.box.cut)
    return Output([Print(document, CARD_ONE_SIDE, true_size=True)], files)


PART = Part(
    name="box",
    about=Message("Make a box to fold and glue."),
    options=("players", "tiles.side", "tiles.sets", "box.style", "box.thickness", "box.cut"),
    read=_read,
    lay_out=_lay_out,
    in_kit="if it fits",  # the game can be played without one
)
