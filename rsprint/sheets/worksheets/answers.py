"""Draws the worksheets' answers, each with its explanation."""

from collections.abc import Mapping

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Document, Item, Page
from rsprint.pencil.ids import task_id
from rsprint.pencil.task import Task
from rsprint.sheets.layout import paging
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.tile.diagram import view_of
from rsprint.sheets.tile.moves import MovePicture
from rsprint.sheets.worksheets import pictures
from rsprint.sheets.worksheets.instructions import RULE_WORDS
from rsprint.sheets.worksheets.questions import task_card

_LEAST_CARD, _LEAST_LARGE_PRINT_CARD = (56, 62), (56, 54)
_LARGEST_SIDE = 15
_WIDTH_FOR_ONE_LINE = 48


def answers_document(tasks: Mapping[int, Task], title: str, frame: Frame) -> Document:
    look, words = frame.look, frame.look.words
    heading = words("worksheet_answers") + (f" · {title}" if title else "")
    least = _LEAST_LARGE_PRINT_CARD if look.is_large_print else _LEAST_CARD
    cells, numbers = paging.cells(frame.body, (3, 3), least, 3), list(tasks)
    pages: list[Page] = []
    for first in range(0, len(numbers), len(cells)):
        placed = zip(numbers[first:], cells, strict=False)
        items = [item for n, cell in placed for item in answer_card(n, tasks[n], cell, look)]
        pages.append(frame.page(heading, len(pages) + 1, items))
    return look.document("worksheet-answers", "worksheet_answers", pages)


def answer_card(number: int, task: Task, box: Rect, look: Look) -> list[Item]:
    kind, grade = task.recipe[:2]
    code, title = task_id(task.recipe), look.words(f"worksheet_{kind}")
    items, room = task_card(number, task, code, title, box, look, compact=True)
    is_narrow = room.width < _WIDTH_FOR_ONE_LINE
    last_line, room = room.cut_bottom(8.8 if is_narrow and kind == "dots" else 4.6, 1)
    view = view_of(task.tiles, room, _LARGEST_SIDE)
    if kind == "dots":
        items += pictures.filled_in(
            task, view_of(task.tiles, room.inset(2), 0.3 * room.width), look
        )
        rule = look.words(f"worksheet_rule_{RULE_WORDS[grade - 1]}")
        needs = look.words("worksheet_needs", rule=rule)
        return items + look.small.fit(needs, last_line, "centre")
    picture = MovePicture(task.move, view, look)
    items += picture.starred() + picture.reasons()
    return items + look.heading.fit(
        pictures.written_points(task, look), last_line.inset(0, -0.7), "centre"
    )
