"""The `box` part: lays out a box to fold and glue, and its cut files."""

from rsprint.kit.machines import CUTTERS
from rsprint.kit.output.formats import cut_files
from rsprint.kit.part import CARD_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.messages import Message, Setting
from rsprint.settings.gift import Gift
from rsprint.settings.load import changed
from rsprint.settings.model import Settings
from rsprint.sheets.box.pages import box_sheets

_USUAL_PLYWOOD, _FOLDED_CARD = 3.0, 0.7


def read(project: Project) -> Gift:
    project.check_cut(project.settings.box.cut, "box.cut")
    return project.gift()


def lay_out(project: Project, gift: Gift) -> Output:
    settings = _for_their_stock(project)
    document, cuts, steps = box_sheets(settings, project.sets(), gift, project.look)
    files = cut_files(cuts, project.settings.box.cut)
    return Output(
        [Print(document, CARD_ONE_SIDE, True, "card", one_sided=True)],
        files,
        steps=steps,
        values_in_force={"box.thickness": settings.box.thickness},
    )


def _for_their_stock(project: Project) -> Settings:
    """Return the settings with `box.thickness` to suit the tiles' material, unless it is set."""
    settings = project.settings
    if "box.thickness" in project.places:
        return settings
    if CUTTERS[settings.tiles.cutter].engraves:
        thickness, what = _USUAL_PLYWOOD, Message("wooden tiles")
    elif "models" in project.places:
        thickness, what = settings.models.thickness, Message("3D-printed tiles")
    elif settings.tiles.backs == "fold":
        return changed(settings, {"box.thickness": _FOLDED_CARD})
    else:
        return settings
    message = Message(
        "the box is made for {tiles}, {thickness} mm thick: if yours differ, give {setting}",
        tiles=what,
        thickness=thickness,
        setting=Setting("box.thickness"),
    )
    project.note(message, "box.thickness")
    return changed(settings, {"box.thickness": thickness})
