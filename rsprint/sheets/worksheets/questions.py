"""Draws the card of a task, and its contents for each kind of task."""

from collections.abc import Callable, Sequence

from rsprint.draw.geometry import PT, Rect, Transform
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Item, Path
from rsprint.game.board import Board
from rsprint.game.tile import Laid
from rsprint.pencil.task import GRADES, Kind, Task
from rsprint.sheets.layout.cards import card_frame, heading
from rsprint.sheets.layout.marks import grade_pips
from rsprint.sheets.look import Look
from rsprint.sheets.tile.diagram import laid_tiles, side_in, tile_pictures, view_of
from rsprint.sheets.tile.moves import move_picture
from rsprint.sheets.worksheets import pictures

_ANSWER_BOX = 16, 10
_LARGEST_ON_GRID = 14
_ROOM_FOR_LABEL = 66
_ID_SIZE = 7.5 * PT


def task_card(
    number: int, task: Task, code: str, title: str, box: Rect, look: Look, *, compact: bool
) -> tuple[list[Item], Rect]:
    """Draw a task card's frame, heading, grade and id, and return them with the area inside."""
    style = look.strong if compact else look.heading
    hue = look.theme.hue(task.recipe.grade)
    top, rest = box.inset(2.5 if compact else 3.5).cut_top(6 if compact else 7.5, 2)
    foot, room = rest.cut_bottom(3.6, 2)
    pips, facts = foot.cut_left(2.7 * len(GRADES), 0.6)
    code_style, level = look.small.but(size=_ID_SIZE), look.words("grade", grade=task.recipe.grade)
    corner, grade = facts.cut_right(code_style.width(code), 1)
    items = [
        card_frame(box, hue),
        *heading(str(number), title, top, hue, style),
        *grade_pips(task.recipe.grade, len(GRADES), pips.x, pips.centre[1], hue.strong),
    ]
    if look.small.width(level) <= grade.width:  # or else the pips say it alone
        items.append(look.small.line(level, grade.x, grade.centre[1]))
    if code:
        items.append(code_style.line(code, corner.x, corner.centre[1]))
    return items, room


def _dots(task: Task, box: Rect, look: Look) -> list[Item]:
    items, room = pictures.tick_row(task.stock, box, look)
    view = view_of(task.tiles, room, pictures.LARGEST_TO_COLOUR)
    return pictures.to_colour(task.uncoloured, view, look) + items


def _score(task: Task, box: Rect, look: Look) -> list[Item]:
    row, room = box.cut_bottom(_ANSWER_BOX[1], 2)
    items = move_picture(task.move, room, look, pictures.LARGEST_SIDE).starred()
    return items + _answer_box(row, look)


def _move(task: Task, box: Rect, look: Look) -> list[Item]:
    # Every legal move has room, so that the frame does not give the best one away.
    reach = [*task.table, *Board(task.table).moves(task.last.name)]
    items, _, rest = table_and_hand(task, box, look, reach)
    return items + _answer_box(rest, look)


def table_and_hand(
    task: Task, box: Rect, look: Look, reach: Sequence[Laid]
) -> tuple[list[Item], Transform, Rect]:
    """Draw a move task's position and the tile to lay, with room on the grid for `reach`.

    Returns the items, the lattice transform, and the free area beside the tile.
    """
    advice, rest = box.cut_bottom(look.small.height(look.words("worksheet_no_flip"), box.width))
    row, room = rest.cut_bottom(max(8, min(_LARGEST_ON_GRID, 0.16 * box.height)), 1.5)

    view = view_of(reach, room, _LARGEST_ON_GRID)
    side, label = min(side_in(view), row.height), look.words("worksheet_hand")
    if row.width < _ROOM_FOR_LABEL:
        label = ""
    before, rest = row.cut_left(look.body.width(label) + 0.1, 1.5 if label else 0)
    hand, rest = rest.cut_left(1.75 * side, 2)
    items = [
        pictures.triangle_grid(room, view, look),
        *laid_tiles(task.table, view, look),
        *look.body.fit(label, before),
        *tile_pictures([(task.last.name, pictures.lying(hand.centre, side))], look),
        *look.small.fit(look.words("worksheet_no_flip"), advice),
    ]
    return items, view, rest


def _answer_box(row: Rect, look: Look) -> list[Item]:
    width, height = _ANSWER_BOX
    answer, label = row.inset(0, max(0, row.height - height) / 2).cut_right(width, 1.5)
    caption = look.body.fit(look.words("worksheet_points"), label, "right")
    return [*caption, Path(rectangle(answer, 1.5), look.line)]


QUESTIONS: dict[Kind, Callable[[Task, Rect, Look], list[Item]]] = {
    "dots": _dots,
    "score": _score,
    "move": _move,
}


def question_card(
    number: int, task: Task, code: str, box: Rect, look: Look, *, compact: bool = False
) -> list[Item]:
    question = look.words(f"worksheet_{task.recipe.kind}_question")
    items, room = task_card(number, task, code, question, box, look, compact=compact)
    return items + QUESTIONS[task.recipe.kind](task, room, look)
