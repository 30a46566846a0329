"""The card around a task or an answer."""

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item
from rsprint.pencil.ids import task_id
from rsprint.pencil.task import GRADES, Task
from rsprint.sheets.layout.cards import card_frame, heading
from rsprint.sheets.layout.marks import grade_pips
from rsprint.sheets.look import Look


def task_card(
    number: int, task: Task, title: str, box: Rect, look: Look, *, compact: bool
) -> tuple[list[Item], Rect]:
    """Frame, heading, grade and id, then the room between them."""
    style = look.strong if compact else look.heading
    hue = look.theme.hue(task.recipe.grade)
    top, rest = box.inset(2.5 if compact else 3.5).cut_top(6 if compact else 7.5, 2)
    foot, room = rest.cut_bottom(3.6, 2)
    pips, facts = foot.cut_left(2.7 * len(GRADES), 0.6)
    code = task_id(task.recipe)
    corner, grade = facts.cut_right(look.small.width(code), 1)
    items = [
        card_frame(box, hue),
        *heading(str(number), title, top, hue, style),
        *grade_pips(task.recipe.grade, len(GRADES), pips.x, pips.centre[1], hue.strong),
        *look.small.fit(look.words("grade", grade=task.recipe.grade), grade),
        look.small.line(code, corner.x, corner.centre[1]),
    ]
    return items, room
