"""Builds the documents of the first puzzles and of their solutions."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Document, Item
from rsprint.settings.model import Step
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import true_size_footer
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.solutions import solution_pages
from rsprint.sheets.puzzle.starter import starter_entries, starter_pages
from rsprint.tangram.puzzle import Puzzle


def starter_area(look: Look) -> tuple[list[Item], Rect]:
    """Draw the heading and footer of a first puzzles' page, and return them with the free area."""
    items, rest = true_size_footer(look.printable(clearance=0.2), look)
    title, advice = look.words("first_puzzles"), look.words("first_advice")
    if look.is_large_print:
        heading, rest = rest.cut_top(look.heading.height(title, rest.width))
        line, area = rest.cut_top(look.small.least_height(advice, rest.width), 2)
        return items + look.heading.fit(title, heading) + look.small.fit(advice, line), area
    left = min(look.heading.width(title), rest.width / 3)
    top, area = rest.cut_top(max(5.5, look.small.least_height(advice, rest.width - left - 3)), 1)
    heading, line = top.cut_left(left, 3)
    return items + look.heading.fit(title, heading) + look.small.fit(advice, line, "right"), area


def starter_documents(
    puzzles: Sequence[Puzzle], step: Step, side: float, look: Look
) -> tuple[Document, Document]:
    around, area = starter_area(look)
    entries = starter_entries(puzzles, step)
    drawn = starter_pages(entries, side, area, look)
    pages = [look.whole_page([*around, *items]) for items in drawn]
    key = solution_pages(entries, "one", Frame(look), title="first_solutions")
    return look.document("starter", "first_puzzles", pages), look.document(
        "starter-solutions", "first_solutions", *key
    )
