"""Lays out the worksheets, by kind or mixed, with or without instructions."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Bookmark, Document, Item, Page
from rsprint.errors import LayoutError
from rsprint.messages import Message
from rsprint.pencil.ids import task_id
from rsprint.pencil.task import KINDS, Kind, Task
from rsprint.settings.model import Worksheets
from rsprint.sheets.layout import flow, paging
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import name_line
from rsprint.sheets.look import Look
from rsprint.sheets.worksheets.example import worked_example
from rsprint.sheets.worksheets.instructions import instructions, rules_by_kind
from rsprint.sheets.worksheets.questions import question_card

_LEAST_CARD = 80, 90
_LEAST_MIXED_CARD = 58, 62
_MIXED_GRIDS = (2, 2), (2, 3), (3, 3)
_SIDES_OF_A_SHEET = 2
_LEAST_HEIGHT = 70
_EXAMPLE_HEIGHT, _LOWEST_EXAMPLE = 100, 64
_GUTTER = 4

_Numbered = tuple[int, Task, str]  # with the id to print
_Pages = list[list[Item]]


def worksheets_document(
    tasks: Mapping[int, Task], worksheets: Worksheets, frame: Frame, *, with_ids: bool
) -> Document:
    name_row, body = frame.body.cut_top(8 if frame.small else 9, 3)
    reminder: list[Item] = []
    if not worksheets.instructions:
        words, style = frame.look.words, frame.look.small
        kinds = {task.recipe.kind for task in tasks.values()}
        text = " ".join(words(f"worksheet_reminder_{kind}") for kind in KINDS if kind in kinds)
        foot, body = body.cut_bottom(style.height(text, body.width), 1)
        reminder = style.fit(text, foot)
    if body.height < _LEAST_HEIGHT:
        message = Message("a task has no room: take larger paper, or a smaller margin")
        raise LayoutError(message, "margin")
    pages: list[Page] = []
    bookmarks = []
    sections = _mixed if worksheets.mixed else _by_kind
    numbered = [(n, task, task_id(task.recipe) if with_ids else "") for n, task in tasks.items()]
    for word, contents in sections(numbered, worksheets, body, frame):
        heading = frame.look.words(word)
        bookmarks.append(Bookmark(heading, len(pages)))
        for items in contents:
            items += name_line(name_row, frame.look) + reminder
            pages.append(frame.page(worksheets.title or heading, len(pages) + 1, items))
    return frame.look.document(
        "worksheets", "worksheets", pages, bookmarks, duplex="long" if worksheets.mixed else None
    )


def instruction_pages(tasks: Sequence[Task], frame: Frame, first: int) -> list[Page]:
    """Return the pages that explain the tasks' rules, with a worked example of each kind."""
    title, pages = frame.look.words("teacher_rules"), _all_instructions(tasks, frame.body, frame)
    return [frame.page(title, number, items) for number, items in enumerate(pages, first)]


def _by_kind(
    tasks: Sequence[_Numbered], worksheets: Worksheets, body: Rect, frame: Frame
) -> Iterator[tuple[str, _Pages]]:
    """Yield the title key and the pages for each kind of task, each starting on a new page."""
    cells = paging.cells(body, (2, 2), _LEAST_CARD, _GUTTER)
    for kind, group in groupby(tasks, lambda each: each[1].recipe.kind):
        own = list(group)
        pages, free = (
            _opening([task for _, task, _ in own], cells, body, frame)
            if worksheets.instructions
            else ([], [])
        )
        yield f"worksheet_{kind}", _with_cards(pages, free, own, cells, frame)


def _opening(
    tasks: Sequence[Task], cells: list[Rect], body: Rect, frame: Frame
) -> tuple[_Pages, list[Rect]]:
    """Draw one kind's instructions and example, and return those pages and the cells left free."""
    look, ((kind, rules),) = frame.look, rules_by_kind(tasks).items()
    tiles = tasks[0].recipe.tiles
    # Young readers get the largest type that fits beside the example.
    styles = look.lead.but(size=look.heading.size), look.lead, look.body
    texts = (instructions(kind, rules, cells[0].width - 2, style, look) for style in styles)
    text = next((text for text in texts if text.height <= cells[0].height), None)
    if text and len(cells) == 4:
        return [text.draw(cells[0]) + worked_example(kind, tiles, cells[1], look)], cells[2:]
    return flow.pour(_one_below_the_other(kind, rules, tiles, body, look), body, body), []


def _one_below_the_other(
    kind: Kind, rules: Sequence[str], tiles: int, body: Rect, look: Look
) -> list[flow.Block]:
    height = min(_EXAMPLE_HEIGHT, body.height)
    example = flow.picture(height, partial(worked_example, kind, tiles, look=look))
    return [instructions(kind, rules, body.width, look.lead, look), flow.gap(_GUTTER), example]


def _mixed(
    tasks: Sequence[_Numbered], worksheets: Worksheets, body: Rect, frame: Frame
) -> Iterator[tuple[str, _Pages]]:
    """Yield the title key and pages of the instructions, and then of all tasks mixed together.

    It takes the largest cards that put a week on one sheet.
    """
    if worksheets.instructions:
        yield "worksheet_how", _all_instructions([task for _, task, _ in tasks], body, frame)
    grids = [paging.cells(body, grid, _LEAST_MIXED_CARD, _GUTTER) for grid in _MIXED_GRIDS]
    enough = (cells for cells in grids if _SIDES_OF_A_SHEET * len(cells) >= len(tasks))
    yield "worksheet_tasks", _with_cards([], [], tasks, next(enough, grids[1]), frame)


def _all_instructions(tasks: Sequence[Task], body: Rect, frame: Frame) -> _Pages:
    look, blocks = frame.look, list[flow.Block]()
    tiles = min(task.recipe.tiles for task in tasks)
    for kind, rules in rules_by_kind(tasks).items():
        width = body.width if frame.small else body.width * 0.52
        heading = flow.paragraph(look.words(f"worksheet_{kind}"), look.heading, width)
        if frame.small:
            blocks += [heading, *_one_below_the_other(kind, rules, tiles, body, look)]
        else:
            text = flow.stack(
                heading,
                flow.gap(1),
                instructions(kind, rules, width, look.small, look),
            )
            example = flow.picture(_LOWEST_EXAMPLE, partial(worked_example, kind, tiles, look=look))
            row = flow.beside(text, example, body.width - width - _GUTTER, _GUTTER)
            blocks.append(row._replace(stretch=_EXAMPLE_HEIGHT - _LOWEST_EXAMPLE))
        blocks.append(flow.gap(_GUTTER))
    return flow.pour(blocks, body, body)


def _with_cards(
    pages: _Pages, free: list[Rect], tasks: Sequence[_Numbered], cells: list[Rect], frame: Frame
) -> _Pages:
    """Add the tasks' cards to the last page's free cells and to new pages, and return the pages."""
    look = frame.look
    compact = frame.small or len(cells) > 4
    for number, task, code in tasks:
        if not free:
            pages.append([])
            free = list(cells)
        pages[-1] += question_card(number, task, code, free.pop(0), look, compact=compact)
    return pages
