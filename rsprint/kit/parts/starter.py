"""First puzzles at true size, with their solutions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.errors import LayoutError
from rsprint.kit.part import Output, Part, Print
from rsprint.kit.printing import PAPER, PAPER_ONE_SIDE
from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.tangram.figure import Figure


def _read(project: Project) -> list[Figure]:
    from rsprint.kit.puzzles.entries import read_first_figures

    return read_first_figures(project)


def _lay_out(project: Project, figures: list[Figure]) -> Output:
    from rsprint.kit.puzzles.entries import first_puzzles
    from rsprint.sheets.starter.documents import starter_area, starter_documents

    look, side = project.look, project.settings.tiles.side
    puzzles = first_puzzles(figures, starter_area(look)[1], look.paper.name, project)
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
        [Print(cards, PAPER_ONE_SIDE, true_size=True), Print(key, PAPER, true_size=False)]
    )


PART = Part(
    name="starter",
    about=Message("Make first puzzles, on which a child lays the tiles."),
    options=("starter.figures", "starter.step", "tiles.side"),
    read=_read,
    lay_out=_lay_out,
    in_kit="if it fits",
)
