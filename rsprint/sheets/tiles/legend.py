"""The strip beside the tiles: what the sheet holds, how to print it, and a ruler."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Item, Path
from rsprint.sheets.backs import swatch
from rsprint.sheets.look import Look
from rsprint.sheets.marks import RULER_DEPTH, arrow, ruler
from rsprint.sheets.sets import TileSet

_SET_ROW = 9.5


class Legend(NamedTuple):
    title: str
    sheet: str
    steps: Sequence[str]
    sets: Sequence[TileSet] = ()
    cut_file: str = ""
    feed: float | None = None  # the feed arrow's direction, in degrees


def legend_items(legend: Legend, box: Rect, look: Look) -> list[Item]:
    return (_column if box.height > box.width else _band)(legend, box, look)


def _column(legend: Legend, box: Rect, look: Look) -> list[Item]:
    scale, box = box.cut_right(RULER_DEPTH, 2.5)
    mark, box = box.cut_top(8, 1)
    title, box = box.cut_top(6)
    sheet, box = box.cut_top(4.5, 3)
    credit, box = box.cut_bottom(13, 2)
    items = [
        ruler(scale, look),
        *look.wordmark(mark),
        *look.heading.fit(legend.title, title),
        *look.small.fit(legend.sheet, sheet),
        *look.fine.fit(look.words("credit"), credit),
    ]
    if legend.cut_file:
        row, box = box.cut_top(5, 2)
        items += look.strong.fit(legend.cut_file, row)
    if legend.feed is not None:
        row, box = box.cut_top(9, 3)
        symbol, label = row.cut_left(9, 2)
        items.append(arrow(symbol.centre, 9, legend.feed, look))
        items += look.strong.fit(look.words("feed"), label)
    steps = "\n\n".join(legend.steps)
    if len(legend.sets) * _SET_ROW + look.small.height(steps, box.width) + 3 <= box.height:
        for tile_set in legend.sets:
            row, box = box.cut_top(_SET_ROW - 1.5, 1.5)
            sample, label = row.cut_left(11, 2)
            items += [swatch(tile_set, look, sample), Path(rectangle(sample), look.hairline)]
            items += look.strong.fit(_set_name(tile_set, look), label)
        box = box.cut_top(3 if legend.sets else 0)[1]
    return items + look.small.fit(steps, box, top=True)


def _band(legend: Legend, box: Rect, look: Look) -> list[Item]:
    heading, box = box.cut_top(5.5, 0.5)
    scale, text = box.cut_bottom(RULER_DEPTH, 1)
    mark, title = heading.cut_left(min(36, heading.width * 0.3), 3)
    items = look.wordmark(mark)
    if legend.feed is not None:
        symbol, text = text.cut_right(9, 2)
        items.append(arrow(symbol.centre, 9, legend.feed, look))
    if scale.width > 150:
        scale, credit = scale.cut_left(106, 4)
        items += look.fine.fit(look.words("credit"), credit, "right")
    line = " · ".join(filter(None, (legend.title, legend.sheet, legend.cut_file)))
    items += look.strong.fit(line, title, "right")
    return [*items, *look.small.fit(" ".join(legend.steps), text, top=True), ruler(scale, look)]


def _set_name(tile_set: TileSet, look: Look) -> str:
    return tile_set.name or look.words("set_number", number=tile_set.number)
