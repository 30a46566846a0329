"""Draws the solution pages: one card for each figure, and then cards with several solutions."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby, product

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Bookmark, Item
from rsprint.sheets.layout.cards import Section
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import BIG_PICTURES, Entry
from rsprint.sheets.puzzle.solution_card import SolutionCard, spare_note

_GUTTER = 3.0
_MOST_COLUMNS, _MOST_ROWS = 3, 4
_LEAST_CARD = 38, 34
_TALLEST_CARD = 1.45  # in widths
_SIDE_TO_COPY = 10.0  # of a tile; less only if the page is too small for that
_SIDE_IN_LARGE_PRINT = 8.0  # before the frame scales it up, to 14 mm
_SIDES_IN_A_BOOK = (_SIDE_TO_COPY, 7.0, 5.5, 4.5, 4.0)
_LEAST_AMONG_SEVERAL = 7.0

_Page = list[tuple[SolutionCard, Rect]]


def solution_pages(
    entries: Sequence[Entry],
    which: str,
    frame: Frame,
    first: int = 1,
    most: int | None = None,
    title: str = "solutions",
) -> Section:
    """Return the pages of solutions, drawn smaller if necessary to fit `most` pages."""
    plans = []
    usual = _SIDE_IN_LARGE_PRINT if frame.look.is_large_print else _SIDE_TO_COPY
    for side in _SIDES_IN_A_BOOK if most else [usual]:
        plans.append(_planned(entries, which, side, frame, first))
        if len(plans[-1]) <= (most or math.inf):
            break
    pages = min(plans, key=len)
    places, heading = _page_of_each(pages), frame.look.words(title)
    return Section(
        [frame.page(heading, n, _drawn(page, frame.look)) for n, page in enumerate(pages, first)],
        [Bookmark(each.title, first - 1 + places[each.label]) for each in entries],
    )


def solution_card(entry: Entry, box: Rect, look: Look) -> list[Item]:
    """Draw one solution card for a teacher's page, with the figure's id if it has one."""
    caption = " ".join(filter(None, (spare_note(entry, look), entry.credits(look)[1])))
    return SolutionCard(entry, [entry.puzzle.solution], caption).draw(box, look)


def _drawn(page: _Page, look: Look) -> list[Item]:
    return [item for card, box in page for item in card.draw(box, look)]


def _planned(
    entries: Sequence[Entry], which: str, side: float, frame: Frame, first: int
) -> list[_Page]:
    """Return the solution cards and their positions on each page, for a given tile side."""
    look = frame.look
    several = [card for entry in entries if (card := _with_several(entry, which, look))]
    later = _wide_pages(several, max(side, _LEAST_AMONG_SEVERAL), frame)
    if len(several) == len(entries):  # the other cards would all just point to these
        return later
    places, pointer = _page_of_each(later), "see_page" if which == "cases" else "see_all"

    def single_pages(count: int) -> list[_Page]:
        def caption(entry: Entry) -> str:
            if entry.label in places:
                return look.words(pointer, page=first + count + places[entry.label])
            return _caption(entry, look)

        cards = (SolutionCard(each, [each.puzzle.solution], caption(each)) for each in entries)
        # Big pictures would force a coarse grid on the others.
        runs = groupby(cards, lambda card: card.entry.level == BIG_PICTURES)
        return [page for _, run in runs for page in _in_one_grid(list(run), side, frame)]

    pages = single_pages(0)
    return (single_pages(len(pages)) if later else pages) + later


def _page_of_each(pages: Sequence[_Page]) -> Mapping[str, int]:
    """Return for each puzzle's label the index of the page to look at for its solutions."""
    placed = [(card, number) for number, page in enumerate(pages) for card, _ in page]
    placed.sort(key=lambda each: (len(each[0].solutions) > 1, -each[1]))
    return {card.entry.label: number for card, number in placed}


def _in_one_grid(
    cards: Sequence[SolutionCard], side: float, frame: Frame, most_columns: int = _MOST_COLUMNS
) -> list[_Page]:
    """Place the cards in the grid that needs the fewest pages at the given tile side."""

    def cost(cells: list[Rect]) -> tuple[float, int, int, float]:
        smallest = min(card.side_in(cells[0], frame.look) for card in cards)
        pages = math.ceil(len(cards) / len(cells))
        return -round(min(smallest, side), 6), pages, len(cells), -round(smallest, 6)

    shapes = product(range(1, most_columns + 1), range(1, _MOST_ROWS + 1))
    whole_page, *grids = (frame.body.grid(columns, rows, _GUTTER) for columns, rows in shapes)
    cells = min([whole_page, *(each for each in grids if _has_a_cards_shape(each[0]))], key=cost)
    return [list(zip(some, cells, strict=False)) for some in batches(cards, len(cells))]


def _has_a_cards_shape(cell: Rect) -> bool:
    is_large_enough = cell.width >= _LEAST_CARD[0] and cell.height >= _LEAST_CARD[1]
    return is_large_enough and cell.height <= _TALLEST_CARD * cell.width


def _wide_pages(cards: Sequence[SolutionCard], side: float, frame: Frame) -> list[_Page]:
    """Place the cards on pages at full width, splitting any card that does not fit one page."""
    parts = []
    for card in cards:
        count = len(card.solutions)
        # A small page holds a little more at a smaller size, which may save a page.
        may_shrink = frame.small and not frame.look.is_large_print
        most = card.capacity(frame.body, side * (0.82 if may_shrink else 1), frame.look)
        each = math.ceil(count / math.ceil(count / most))
        parts += [card._replace(solutions=some) for some in batches(card.solutions, each)]
    return _in_one_grid(parts, side, frame, most_columns=1) if parts else []


def _with_several(entry: Entry, which: str, look: Look) -> SolutionCard | None:
    puzzle, words = entry.puzzle, look.words
    in_all = words("solutions_in_all", count=puzzle.solutions)
    if which == "all" and puzzle.solutions and not entry.clues:
        return SolutionCard(entry, list(puzzle.all_solutions()), in_all)
    if which == "cases" and entry.any_nine:
        caption = f"{words('ten_cases')} {in_all}."
        return SolutionCard(entry, list(puzzle.examples.values()), caption)
    return None


def _caption(entry: Entry, look: Look) -> str:
    puzzle, words = entry.puzzle, look.words
    if entry.clues:
        return f"{words('only_solution')} {words('clue_stars')}"
    # The count is of all ways to lay the bare figure, and would mislead where less is free.
    if puzzle.solutions is None or puzzle.to_take or entry.hint.tiles:
        return spare_note(entry, look) or words("one_way")
    count = words("solution_count", count=puzzle.solutions)
    return "\n".join(filter(None, (count, spare_note(entry, look))))
