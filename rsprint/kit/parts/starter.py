"""The `starter` part: lays out first puzzles at true size, and their solutions."""

from functools import partial

from rsprint.errors import LayoutError
from rsprint.kit.part import PAPER, PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.puzzles.entries import first_puzzles, read_first_figures
from rsprint.messages import Listing, Message
from rsprint.sheets.layout.steps import AssemblyStep
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.puzzle.starter import fits
from rsprint.sheets.starter.documents import starter_area, starter_documents
from rsprint.tangram.figure import Figure


def read(project: Project) -> list[Figure]:
    return read_first_figures(project)


def lay_out(project: Project, figures: list[Figure]) -> Output:
    look, side = project.look, project.settings.tiles.side
    every, area = first_puzzles(figures, project), starter_area(look)[1]
    puzzles = [puzzle for puzzle in every if fits(puzzle, side, area)]
    if len(puzzles) < len(every):
        message = Message(
            "first puzzles: with tiles of {side} mm, {page} has no room for {figures}: "
            "take larger paper or smaller tiles",
            side=side,
            page=look.paper.name,
            figures=Listing([each.figure.in_messages for each in every if each not in puzzles]),
        )
        project.note(message, "starter.figures", "tiles.side", "paper")
    if not puzzles:
        message = Message(
            "no first puzzle fits {paper} with tiles of {side} mm: "
            "take larger paper or smaller tiles",
            paper=look.paper.name,
            side=side,
        )
        raise LayoutError(message, "tiles.side")
    cards, key = starter_documents(puzzles, project.settings.starter.step, side, look)
    return Output(
        [
            Print(cards, PAPER_ONE_SIDE, true_size=True, one_sided=True),
            Print(key, PAPER, true_size=False),
        ],
        steps=[
            AssemblyStep(
                "first_puzzles",
                look.words("step_mats"),
                partial(Entry("", puzzles[0]).alone, look=look),
            )
        ],
    )
