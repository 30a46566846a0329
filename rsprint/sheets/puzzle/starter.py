"""Draws first puzzles: cards at the tiles' true size, for a child who cannot read yet."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect
from rsprint.draw.scene import Item
from rsprint.settings.model import Step
from rsprint.sheets.layout.cards import badge, card_frame
from rsprint.sheets.layout.paging import in_rows
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.tile.diagram import tiles_to_take
from rsprint.tangram import hints
from rsprint.tangram.hints import Hint
from rsprint.tangram.puzzle import Puzzle

_STEPS: dict[Step, Callable[[Puzzle], Hint]] = {
    "tiles": lambda puzzle: Hint(puzzle.solution),
    "dots": hints.some_dots,
    "outlines": hints.outlines,
    "silhouette": lambda _: Hint(),
}
_PAD, _GUTTER = 3.0, 2.0
_BADGE = 7.0
_TILE = 9.5, 14.8  # the room for each tile to take
# Of the badge, the small picture and the tiles to take. The first that fits is used.
_LARGE_PRINT_SCALES = 1.9, 1.4, 1.0
_SAMPLE = 19.0  # for the small picture of what the figure is


class _Card(NamedTuple):
    """The layout of a first puzzle's card: its size, and the areas for head, tiles and figure."""

    size: XY
    head: Rect
    take: list[Rect]  # rows of tiles
    figure: Rect


def fits(puzzle: Puzzle, side: float, area: Rect) -> bool:
    return bool(_cards_for(puzzle, side, area))


def starter_entries(
    puzzles: Sequence[Puzzle], step: Step, label: Callable[[int], str] = str
) -> list[Entry]:
    """Return the puzzles as labelled entries, each with the hint that the chosen step gives."""
    entries = []
    for index, puzzle in enumerate(puzzles):
        own = list(_STEPS)[index * len(_STEPS) // len(puzzles)] if step == "rising" else step
        entries.append(Entry(label(index + 1), puzzle, _STEPS[own](puzzle)))
    return entries


def starter_pages(
    entries: Sequence[Entry], side: float, area: Rect, look: Look
) -> list[list[Item]]:
    """Draw the first puzzles' cards in rows, and return each page's items."""
    scales = _LARGE_PRINT_SCALES if look.is_large_print else (1.0,)
    cards = [
        next(filter(None, (_cards_for(entry.puzzle, side, area, scale) for scale in scales)), [])
        for entry in entries
    ]
    sizes = [[card.size for card in own] for own in cards]
    pages = []
    for page in in_rows(sizes, area, _GUTTER):
        items: list[Item] = []
        for thing, form, box in page:
            items += _drawn(entries[thing], cards[thing][form], box, side, look)
        pages.append(items)
    return pages


def _cards_for(puzzle: Puzzle, side: float, area: Rect, scale: float = 1) -> list[_Card]:
    """Return every layout of a first puzzle's card that fits the area.

    `scale` enlarges everything but the figure.
    """
    tile_width, tile_height = (scale * length for length in _TILE)
    extent, tiles = Entry("", puzzle).extent(side).inset(-0.6), len(puzzle.to_take)
    head = Rect(_PAD, _PAD, scale * (_BADGE + 2 + _SAMPLE), tile_height)
    width, height = extent.width, extent.height
    one_row = Rect(head.right + 3, _PAD, tiles * tile_width, tile_height)
    below = Rect(_PAD, head.bottom + 2, tiles * tile_width, tile_height)
    narrow = below._replace(width=head.width, height=math.ceil(tiles / 3) * (tile_height + 1))
    ways = [
        ([one_row], Rect(_PAD, head.bottom + 2, width, height)),
        ([below], Rect(_PAD, below.bottom + 2, width, height)),
        (narrow.grid(1, math.ceil(tiles / 3), 1), Rect(head.right + 3, _PAD, width, height)),
    ]
    cards = []
    for take, figure in ways:
        across = max(figure.right, take[-1].right, head.right) + _PAD
        down = max(figure.bottom, take[-1].bottom) + _PAD
        if across <= area.width and down <= area.height:
            cards.append(_Card((across, down), head, take, figure))
    return cards


def _drawn(entry: Entry, card: _Card, box: Rect, side: float, look: Look) -> list[Item]:
    def placed(part: Rect) -> Rect:
        return part._replace(x=box.x + part.x, y=box.y + part.y)

    stock, hue = entry.puzzle.to_take, entry.hue(look)
    head, figure = placed(card.head), placed(card.figure)
    scale = head.height / _TILE[1]
    number, _ = badge(entry.label, head.cut_top(scale * _BADGE)[0], hue, look.heading)
    items = [card_frame(box, hue), *number]
    if entry.hint.draws_lines:  # and so hides the details
        items += entry.picture(Hint(), entry.view(head.cut_right(scale * _SAMPLE)[0]), look)
    each = math.ceil(len(stock) / len(card.take))
    for index, row in enumerate(map(placed, card.take)):
        items += tiles_to_take(stock[index * each :][:each], row, look)
    if author := entry.credits(look)[0]:
        items += look.credit_style.fit(
            author, box.inset(_PAD, 0.4).cut_bottom(_PAD - 0.5)[0], "right"
        )
    room = Rect(figure.x, figure.y, box.right - _PAD - figure.x, box.bottom - _PAD - figure.y)
    return items + entry.picture(entry.hint, entry.view(room, side), look)
