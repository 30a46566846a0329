"""The worksheets. Each kind starts a page, with its instructions and a worked example."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Bookmark, Document, Item, Page
from rsprint.errors import LayoutError
from rsprint.messages import Message
from rsprint.pencil.task import Kind, Task
from rsprint.sheets.layout import flow, paging
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import name_line
from rsprint.sheets.worksheets.example import worked_example
from rsprint.sheets.worksheets.instructions import instructions
from rsprint.sheets.worksheets.questions import QUESTIONS, task_card

_LEAST_CARD = 80, 90
_LEAST_HEIGHT = 70
_EXAMPLE_HEIGHT = 100
_GUTTER = 4

_Numbered = tuple[int, Task]


def worksheets_document(tasks: Mapping[int, Task], title: str, frame: Frame) -> Document:
    words = frame.look.words
    name_row, body = frame.body.cut_top(8 if frame.small else 9, 3)
    if body.height < _LEAST_HEIGHT:
        message = Message("a task has no room: take larger paper, or a smaller margin")
        raise LayoutError(message, "margin")
    pages: list[Page] = []
    bookmarks = []
    for kind, group in groupby(tasks.items(), lambda each: each[1].recipe.kind):
        heading = words(f"worksheet_{kind}")
        bookmarks.append(Bookmark(heading, len(pages)))
        for items in _contents(kind, list(group), body, frame):
            items += name_line(name_row, frame.look)
            pages.append(frame.page(title or heading, len(pages) + 1, items))
    return frame.look.document("worksheets", "worksheets", pages, bookmarks)


def _contents(kind: Kind, tasks: Sequence[_Numbered], body: Rect, frame: Frame) -> list[list[Item]]:
    look = frame.look
    cells = paging.cells(body, (2, 2), _LEAST_CARD, _GUTTER)
    hardest = max(task.recipe.grade for _, task in tasks)
    # Young readers get the largest type that fits beside the example.
    styles = look.lead.but(size=look.heading.size), look.lead, look.body
    texts = (instructions(kind, hardest, cells[0].width - 2, style, look) for style in styles)
    text = next((text for text in texts if text.height <= cells[0].height), None)
    if text and len(cells) == 4:
        pages = [text.draw(cells[0]) + worked_example(kind, cells[1], look)]
        free = cells[2:]
    else:
        height = min(_EXAMPLE_HEIGHT, body.height)
        example = flow.picture(height, lambda box: worked_example(kind, box, look))
        text = instructions(kind, hardest, body.width, look.lead, look)
        pages, free = flow.pour([text, flow.gap(_GUTTER), example], body, body), []
    for number, task in tasks:
        if not free:
            pages.append([])
            free = list(cells)
        question = look.words(f"worksheet_{kind}_question")
        items, room = task_card(number, task, question, free.pop(0), look, compact=frame.small)
        pages[-1] += items + QUESTIONS[kind](task, room, look)
    return pages
