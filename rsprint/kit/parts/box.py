"""The box."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.settings.gift import Gift


def _read(project: Project) -> Gift:
    if "dxf" in project.settings.box.cut and not find_spec("ezdxf"):
        message = "DXF needs the ezdxf package: run 'pip install ezdxf', or cut from svg"
        project.findings.fault(project.place_of("box.cut"), message)
    return project.gift()


def _lay_out(project: Project, gift: Gift) -> Output:
    from rsprint.kit.formats import cut_files
    from rsprint.sheets.box.pages import box_sheets

    document, cuts = box_sheets(project.settings, project.sets(), gift, project.look)
    files = cut_files(cuts, project.settings.box.cut)
    return Output([Print(document, "card, one side", true_size=True)], files)


PART = Part(
    name="box",
    about="Make a box to fold and glue.",
    options=("players", "tiles.side", "tiles.sets", "box.style", "box.thickness", "box.cut"),
    read=_read,
    lay_out=_lay_out,
    in_kit="if it fits",  # the game can be played without one
)
