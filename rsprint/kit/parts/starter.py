"""First puzzles at true size, with their solutions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.errors import LayoutError
from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.tangram.figure import Figure


def _read(project: Project) -> list[Figure]:
    from rsprint.kit.entries import read_first_figures

    return read_first_figures(project)


def _lay_out(project: Project, figures: list[Figure]) -> Output:
    from rsprint.draw.geometry import Rect
    from rsprint.draw.scene import Page
    from rsprint.kit.entries import first_puzzles
    from rsprint.sheets.frame import Frame
    from rsprint.sheets.marks import true_size_footer
    from rsprint.sheets.tangram.solutions import solution_pages
    from rsprint.sheets.tangram.starter import starter_pages

    look, wish, side = project.look, project.settings.starter, project.settings.tiles.side
    size = look.paper[:2]
    footer, area = true_size_footer(Rect(0, 0, *size).inset(look.margin + 0.2), look)
    puzzles = first_puzzles(figures, area, look.paper.name, project)
    if not puzzles:
        message = f"no first puzzle fits {look.paper.name} with tiles of {side:g} mm"
        raise LayoutError(f"{message}: take larger paper or smaller tiles", "tiles.side")
    drawn, entries = starter_pages(puzzles, wish.step, side, area, look)
    pages = [Page(*size, (*items, *footer)) for items in drawn]
    key = solution_pages(entries, "one", Frame(look))
    return Output(
        [
            Print(
                look.document("starter", "first_puzzles", pages), "paper, one side", true_size=True
            ),
            Print(look.document("starter-solutions", "solutions", *key), "paper", true_size=False),
        ]
    )


PART = Part(
    name="starter",
    about="Make first puzzles, on which a child lays the tiles.",
    options=("starter.figures", "starter.step", "tiles.side"),
    read=_read,
    lay_out=_lay_out,
    in_kit="if it fits",
)
