"""Lays out the printed tile sheets, for scissors or for a machine that takes plain cut files."""

from collections.abc import Iterable

from rsprint.kit.cutters import TileOrder
from rsprint.kit.output.formats import cut_files
from rsprint.kit.part import CARD_BOTH_SIDES, CARD_ONE_SIDE, File, Output, Print, turned_by_hand
from rsprint.kit.project import Project
from rsprint.messages import ByFrontEnd, Choice, Message, Setting, one_of
from rsprint.settings.model import Settings
from rsprint.sheets.tiles.cuts import cut_sheets
from rsprint.sheets.tiles.offset import can_fold, overrun, side_that_stays_inside
from rsprint.sheets.tiles.packing import SheetPlan, plan_sheets
from rsprint.sheets.tiles.pages import TileSheets

_ADVICE = {
    "duplex-long": CARD_BOTH_SIDES["long"],
    "duplex-short": CARD_BOTH_SIDES["short"],
    "manual": turned_by_hand(CARD_ONE_SIDE, "tiles-backs.pdf"),
    "fold": Message("one side; fold and glue"),
    "separate": Message("one side; glue on board"),
    "none": CARD_ONE_SIDE,
}
_ADVICE_FOR_BACKS = {
    "same": Message("on the backs of those sheets, with the arrows pointing the same way"),
    "reverse": Message(
        "on the backs of those sheets, last sheet first, with the arrows pointing the same way"
    ),
}


def lay_out(order: TileOrder) -> Output:
    project, sets, labels = order
    plan, tiles = sheet_plan(project), project.settings.tiles
    radius = tiles.corner_radius if tiles.layout == "spaced" else 0
    files = cut_files(cut_sheets(plan, radius, guided=True) if tiles.cut else (), tiles.cut)
    return printed(TileSheets(project.settings, plan, sets, labels, project.look), files, project)


def printed(sheets: TileSheets, files: Iterable[File], project: Project) -> Output:
    advice = _ADVICE[project.settings.tiles.backs], _ADVICE_FOR_BACKS[project.settings.back_order]
    prints = [
        Print(document, own, True, "card", one_sided=not document.duplex, is_backs=bool(index))
        for index, (document, own) in enumerate(zip(sheets.documents(), advice, strict=False))
    ]
    return Output(prints, files, {"tiles": [face.as_data() for face in sheets.faces()]})


def sheet_plan(project: Project) -> SheetPlan:
    settings = project.settings
    plan = plan_sheets(settings)
    past = overrun(settings, plan)
    if past.harms:
        what = (
            Message("the tiles' backs")
            if past.backs >= past.legend
            else Message("the legend on the tiles' backs")
        )
        far = Message(
            "{length:.1f} mm past the printable area", length=max(past.backs, past.legend)
        )
        if (off_paper := past.off_paper) >= 0.05:
            far = Message("{past}, and {length:.1f} mm off the paper", past=far, length=off_paper)
        message = Message(
            "{setting} moves {what} {far}: print the tiles with {advice}",
            setting=Setting("tiles.back_offset"),
            what=what,
            far=far,
            advice=_ways_out(settings, plan),
        )
        project.note(message, *(f"tiles.back_offset.{key}" for key in ("x", "y", "angle")))
    return plan


def _ways_out(settings: Settings, plan: SheetPlan) -> object:
    """Return advice on which settings would keep the offset backs inside the printable area."""

    def backs(kind: str) -> ByFrontEnd:
        return ByFrontEnd(f"--backs {kind}", Choice("tiles.backs", kind))

    ways = []
    if side := side_that_stays_inside(settings, plan):
        way = ByFrontEnd(f"--side {side}mm", Message("a side of {side} mm", side=side))
        ways.append(Message("{way}, which leaves room for it", way=way))
    if can_fold(settings):
        ways.append(Message("{way}, which needs no offset", way=backs("fold")))
    return one_of(ways or [Message("{way}, which prints the fronts alone", way=backs("none"))])
