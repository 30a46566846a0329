"""First puzzles on whole sheets, and their solutions."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Document, Item
from rsprint.settings.model import Step
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import true_size_footer
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.solutions import solution_pages
from rsprint.sheets.puzzle.starter import starter_pages
from rsprint.tangram.puzzle import Puzzle


def starter_area(look: Look) -> tuple[list[Item], Rect]:
    """The footer, and the room that it leaves."""
    return true_size_footer(look.page.inset(look.margin + 0.2), look)


def starter_documents(
    puzzles: Sequence[Puzzle], step: Step, side: float, look: Look
) -> tuple[Document, Document]:
    footer, area = starter_area(look)
    drawn, entries = starter_pages(puzzles, step, side, area, look)
    pages = [look.whole_page([*items, *footer]) for items in drawn]
    key = solution_pages(entries, "one", Frame(look))
    return look.document("starter", "first_puzzles", pages), look.document(
        "starter-solutions", "solutions", *key
    )
