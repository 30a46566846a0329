"""Draws the legend beside the tiles: what the sheet holds, how to print it, and a ruler."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, Rect, bounds
from rsprint.draw.scene import Group, Item, Paint
from rsprint.sheets.layout.flow import Block, panel, stack
from rsprint.sheets.layout.marks import RULER_DEPTH, arrow, ruler
from rsprint.sheets.layout.steps import DISC, numbered_steps, red_discs
from rsprint.sheets.look import Look
from rsprint.sheets.tile.backs import face_down, line_colour
from rsprint.sheets.tile.frame import CORNERS
from rsprint.sheets.tile.sets import TileSet

_SWATCH, _SET_GAP = (17, 10), 1.5
_SHORT_COLUMN = 110
_PADDING, _NARROWEST_PANEL = 2.2, 34
_CREDIT_WIDTH = 23  # enough for the short credit


class Legend(NamedTuple):
    title: str
    sheet: str
    steps: Sequence[str]  # the last ones are left out first, if there is no room
    sets: Sequence[TileSet] = ()
    cut_file: str = ""
    feed: float | None = None  # the feed arrow's direction, in degrees

    @property
    def ever_shorter(self) -> list[str]:
        return [" ".join(self.steps[:count]) for count in range(len(self.steps), 0, -1)]


def legend_items(legend: Legend, box: Rect, look: Look, *, turned: bool = False) -> list[Item]:
    """Draw the legend as a column or a band, or with `turned` as a band rotated upright."""
    draw_band = _large_print_band if look.is_large_print else _band
    if turned or (look.is_large_print and box.height > box.width):
        feed = None if legend.feed is None else legend.feed + 90
        band = draw_band(legend._replace(feed=feed), Rect(0, 0, box.height, box.width), look)
        return [Group(tuple(band), IDENTITY.turned(-90).moved(box.x, box.bottom))]
    return (_column if box.height > box.width else draw_band)(legend, box, look)


def _column(legend: Legend, box: Rect, look: Look) -> list[Item]:
    unit = 0.72 if box.height < _SHORT_COLUMN else 1
    scale, box = box.cut_right(RULER_DEPTH, 2.5)
    mark, box = box.cut_top(8 * unit, unit)
    title, box = box.cut_top(6 * unit)
    sheet, box = box.cut_top(4.5 * unit, 3 * unit)
    credit, box = box.cut_bottom(13 * unit, 2 * unit)
    items = [
        ruler(scale, look),
        *look.wordmark(mark),
        *look.heading.fit(legend.title, title),
        *look.small.fit(legend.sheet, sheet),
        *look.credit(credit),
    ]
    if legend.cut_file:
        row, box = box.cut_top(5 * unit, 2 * unit)
        items += look.strong.fit(legend.cut_file, row)
    if legend.feed is not None:
        row, box = box.cut_top(9 * unit, 3 * unit)
        symbol, label = row.cut_left(9 * unit, 2)
        items.append(arrow(symbol.centre, 9 * unit, legend.feed, look))
        items += look.strong.fit(look.words("feed"), label)
    return items + _key_and_steps(legend, box, look)


def _key_and_steps(legend: Legend, box: Rect, look: Look) -> list[Item]:
    """Draw the legend's key to the sets and its steps, dropping the key if room is short."""
    items: list[Item] = []
    steps = "\n\n".join(legend.steps)
    key = stack(*(_set_row(tile_set, box.width, look) for tile_set in legend.sets), Block(3))
    if legend.sets and key.height + look.small.height(steps, box.width) <= box.height:
        row, box = box.cut_top(key.height)
        items += key.draw(row)
    numbered = _numbered(legend.steps, box.width, look)
    if box.width >= _NARROWEST_PANEL and numbered.height <= box.height:
        return items + numbered.draw(box.cut_top(numbered.height)[0])
    wordings = [steps, "\n".join(legend.steps), *legend.ever_shorter]
    return items + look.small.fit(look.small.first_fitting(wordings, box), box, top=True)


def _numbered(steps: Sequence[str], width: float, look: Look) -> Block:
    inside = width - 2 * _PADDING
    blocks = numbered_steps(
        steps, look.small, inside, red_discs(look), indent=DISC + 1.6, space=2.6
    )
    return panel(stack(*blocks), look.panel, _PADDING, _PADDING + 0.5)


def _set_row(tile_set: TileSet, width: float, look: Look) -> Block:
    """Return a block with one set's back and name, for the legend's key."""
    name = tile_set.name or look.words("set_number", number=tile_set.number)
    swatch_width, swatch_height = _SWATCH

    def draw(box: Rect) -> list[Item]:
        left, label = box.cut_bottom(_SET_GAP)[1].cut_left(swatch_width, 2)
        sample = left.cut_top(swatch_height)[0]
        return [*_small_back(tile_set, sample, look), *look.strong.fit(name, label)]

    height = look.strong.least_height(name, width - swatch_width - 2)
    return Block(max(swatch_height, height) + _SET_GAP, draw)


def _small_back(tile_set: TileSet, box: Rect, look: Look) -> list[Item]:
    frame = IDENTITY.scaled(box.width / bounds(CORNERS).width).moved(*box.centre)
    edge = Paint(stroke=line_colour(tile_set, look), width=0.3)
    return face_down(tile_set, [frame.each(CORNERS)], edge, look, radius=0.6, on_paper=True)


def _band(legend: Legend, box: Rect, look: Look) -> list[Item]:
    heading, box = box.cut_top(5.5, 0.5)
    scale, text = box.cut_bottom(RULER_DEPTH, 1)
    mark, title = heading.cut_left(min(36, heading.width * 0.3), 3)
    items = look.wordmark(mark)
    if legend.feed is not None:
        symbol, text = text.cut_right(9, 2)
        items.append(arrow(symbol.centre, 9, legend.feed, look))
    scale, credit = scale.cut_left(min(106, scale.width - _CREDIT_WIDTH - 1), 1)
    items += look.credit(credit, "right")
    line = " · ".join(filter(None, (legend.title, legend.sheet, legend.cut_file)))
    items += look.strong.fit(line, title, "right")
    steps = look.small.first_fitting(legend.ever_shorter, text)
    return [*items, *look.small.fit(steps, text, top=True), ruler(scale, look)]


def _large_print_band(legend: Legend, box: Rect, look: Look) -> list[Item]:
    """Draw the legend in large print, with as many of its steps as have room."""
    row, text = box.cut_bottom(RULER_DEPTH, 1)
    scale, credit = row.cut_left(min(106, row.width - _CREDIT_WIDTH - 1), 1)
    items = [ruler(scale, look), *look.credit(credit, "right")]
    if legend.feed is not None:
        symbol, text = text.cut_right(9, 2)
        items.append(arrow(symbol.centre, 9, legend.feed, look))
    line = " · ".join(filter(None, (legend.title, legend.sheet, legend.cut_file)))
    title, text = text.cut_top(min(text.height, look.strong.height(line, text.width)))
    steps = look.small.first_fitting(legend.ever_shorter, text)
    return [*items, *look.strong.fit(line, title), *look.small.fit(steps, text, top=True)]
