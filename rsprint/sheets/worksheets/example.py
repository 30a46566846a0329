"""Draws the worked example of each kind of task."""

from collections.abc import Callable, Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import polygon, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.tile import BLACK, RED, Laid, tile_name
from rsprint.pencil.recipes import examples
from rsprint.pencil.task import OPEN, Kind, Task
from rsprint.sheets.look import Look
from rsprint.sheets.tile.diagram import fitted, laid_tiles, starred, view_of
from rsprint.sheets.tile.moves import MovePicture, move_picture
from rsprint.sheets.worksheets import pictures
from rsprint.sheets.worksheets.questions import table_and_hand


def worked_example(kind: Kind, tiles: int, box: Rect, look: Look) -> list[Item]:
    heading, room = box.inset(3.5).cut_top(5.5, 1)
    return [
        Path(rectangle(box.inset(0.1), 2.5), look.panel),
        *look.heading.fit(look.words("worksheet_example"), heading),
        *_EXAMPLES[kind](examples(kind, tiles), room, look),
    ]


def _is_wide(box: Rect) -> bool:
    return box.width > 1.3 * box.height


def _dots(tasks: Sequence[Task], box: Rect, look: Look) -> list[Item]:
    (task,) = tasks
    ticked = {tile.name for tile in task.uncoloured if OPEN not in tile.dots}
    place, shown = next(
        tile
        for tile in task.uncoloured
        if OPEN in tile.dots and tile_name(tile.dots.replace(OPEN, BLACK)) in ticked
    )
    steps, rest = box.cut_bottom(0.24 * box.height, 3.5)
    if is_wide := _is_wide(box):
        steps, rest = box.cut_right(0.3 * box.width, 3)
    items, room = pictures.tick_row(task.stock, rest, look, ticked)
    view = view_of(task.tiles, room, pictures.LARGEST_SIDE)
    items += pictures.to_colour(task.uncoloured, view, look)
    items.append(Path(polygon(view.each(place)), Paint(stroke=look.theme.ink, width=0.8)))
    for dot, key, row in zip((BLACK, RED), ("used", "new"), steps.grid(1, 2, 2), strict=True):
        picture, text = row.cut_top(10, 1) if is_wide else row.cut_left(1.75 * row.height, 2.5)
        items += laid_tiles([Laid(place, shown.replace(OPEN, dot))], fitted(place, picture), look)
        items += look.body.fit(look.words(f"worksheet_dots_{key}"), text, top=is_wide)
    return items


def _score(tasks: Sequence[Task], box: Rect, look: Look) -> list[Item]:
    items: list[Item] = []
    halves = box.grid(2, 1, 3) if _is_wide(box) else box.grid(1, 2, 3)
    for task, half in zip(tasks, halves, strict=True):
        caption, room = half.cut_bottom(5, 0.5)
        picture = move_picture(task.move, room, look, pictures.LARGEST_SIDE)
        items += picture.starred() + picture.reasons()
        items += look.body.fit(pictures.written_points(task, look), caption, "centre")
    return items


def _move(tasks: Sequence[Task], box: Rect, look: Look) -> list[Item]:
    (task,) = tasks
    caption, room = box.cut_right(0.3 * box.width, 3) if _is_wide(box) else box.cut_bottom(10, 1)
    items, view, rest = table_and_hand(task, room, look, task.tiles)
    items += laid_tiles([task.last], view, look) + starred([task.last], view, look)
    items += MovePicture(task.move, view, look).reasons()
    answer = f"{look.words('worksheet_points')} {task.score.points}"
    items += look.strong.fit(answer, rest, "right")
    return items + look.body.fit(look.words("worksheet_move_example"), caption)


_EXAMPLES: dict[Kind, Callable[[Sequence[Task], Rect, Look], list[Item]]] = {
    "dots": _dots,
    "score": _score,
    "move": _move,
}
