"""The worked example of each kind."""

from collections.abc import Callable

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import polygon, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.tile import BLACK, RED, Laid, tile_name
from rsprint.pencil.recipes import examples
from rsprint.pencil.task import OPEN, Kind
from rsprint.sheets.look import Look
from rsprint.sheets.tile.diagram import fitted, laid_tiles, starred, view_of
from rsprint.sheets.tile.moves import MovePicture, move_picture
from rsprint.sheets.worksheets import pictures
from rsprint.sheets.worksheets.questions import table_and_hand


def worked_example(kind: Kind, box: Rect, look: Look) -> list[Item]:
    heading, room = box.inset(3.5).cut_top(5.5, 1)
    return [
        Path(rectangle(box.inset(0.1), 2.5), look.panel),
        *look.heading.fit(look.words("worksheet_example"), heading),
        *_EXAMPLES[kind](room, look),
    ]


def _dots(box: Rect, look: Look) -> list[Item]:
    (task,) = examples("dots")
    ticked = {tile.name for tile in task.uncoloured if OPEN not in tile.dots}
    place, shown = next(
        tile
        for tile in task.uncoloured
        if OPEN in tile.dots and tile_name(tile.dots.replace(OPEN, BLACK)) in ticked
    )
    steps, rest = box.cut_bottom(0.24 * box.height, 3.5)
    items, room = pictures.tick_row(rest, look, ticked)
    view = view_of(task.tiles, room, pictures.LARGEST_SIDE)
    items += laid_tiles(task.uncoloured, view, look)
    items.append(Path(polygon(view.each(place)), Paint(stroke=look.theme.ink, width=0.8)))
    for dot, key, row in zip((BLACK, RED), ("used", "new"), steps.grid(1, 2, 2), strict=True):
        picture, text = row.cut_left(1.75 * row.height, 2.5)
        items += laid_tiles([Laid(place, shown.replace(OPEN, dot))], fitted(place, picture), look)
        items += look.body.fit(look.words(f"worksheet_dots_{key}"), text)
    return items


def _score(box: Rect, look: Look) -> list[Item]:
    items: list[Item] = []
    for task, half in zip(examples("score"), box.grid(1, 2, 3), strict=True):
        caption, room = half.cut_bottom(5, 0.5)
        picture = move_picture(task.move, room, look, pictures.LARGEST_SIDE)
        items += picture.starred() + picture.reasons()
        items += look.body.fit(pictures.written_points(task, look), caption, "centre")
    return items


def _move(box: Rect, look: Look) -> list[Item]:
    (task,) = examples("move")
    caption, room = box.cut_bottom(10, 1)
    items, view, rest = table_and_hand(task, room, look)
    items += laid_tiles([task.last], view, look) + starred([task.last], view, look)
    items += MovePicture(task.move, view, look).reasons()
    answer = f"{look.words('worksheet_points')} {task.score.points}"
    items += look.strong.fit(answer, rest, "right")
    return items + look.body.fit(look.words("worksheet_move_example"), caption)


_EXAMPLES: dict[Kind, Callable[[Rect, Look], list[Item]]] = {
    "dots": _dots,
    "score": _score,
    "move": _move,
}
