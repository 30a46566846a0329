"""The puzzle book: challenges, solutions, growing hints and mats."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import FIGURE_OPTIONS, Output, Part, Print
from rsprint.kit.printing import PAPER, PAPER_ONE_SIDE
from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.kit.puzzles.entries import ChosenFigures
    from rsprint.settings.gift import Gift


def _read(project: Project) -> tuple[ChosenFigures, Gift]:
    from rsprint.kit.puzzles.entries import read_choice

    return read_choice(project), project.gift()


def _lay_out(project: Project, chosen: tuple[ChosenFigures, Gift]) -> Output:
    from rsprint.kit.puzzles.entries import numbered
    from rsprint.sheets.layout.frame import Frame
    from rsprint.sheets.puzzle.challenges import per_page, step_pages
    from rsprint.sheets.puzzle.mats import mats_document
    from rsprint.sheets.puzzle.solutions import solution_pages
    from rsprint.sheets.tangram.documents import challenges_document

    choice, gift = chosen
    wish, look = choice.wish, project.look
    entries, frame = numbered(choice, project), Frame(look)
    if (fitting := per_page(wish, frame)) < min(wish.per_page, len(entries)):
        message = Message(
            "{asked} challenges a page would be too small on {paper}, so a page holds {fitting}",
            asked=wish.per_page,
            paper=look.paper.name,
            fitting=fitting,
        )
        project.note(message, "tangram.per_page", "paper")
    challenges = challenges_document(entries, wish, gift, frame)
    key = look.document("solutions", "solutions", *solution_pages(entries, wish.solutions, frame))
    apart = Message("paper; keep them apart from the challenges")
    prints = [Print(challenges, PAPER, true_size=False), Print(key, apart, true_size=False)]
    if wish.steps:
        steps = look.document("steps", "steps", *step_pages(entries, wish, frame))
        prints.append(Print(steps, apart, true_size=False))
    if wish.mats:
        mats = mats_document(entries, project.settings.tiles.side, look)
        prints.append(Print(mats, PAPER_ONE_SIDE, true_size=True))
    return Output(prints)


PART = Part(
    name="tangram",
    about=Message("Make the Tangram challenges and their solutions."),
    options=(
        *FIGURE_OPTIONS,
        "tangram.title",
        "tangram.cover",
        "tangram.per_page",
        "tangram.hints",
        "tangram.name_line",
        "tangram.mats",
        "tangram.steps",
        "tangram.solutions",
    ),
    read=_read,
    lay_out=_lay_out,
    in_kit="always",
)
