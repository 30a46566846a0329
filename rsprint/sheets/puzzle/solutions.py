"""The solution pages: white tiles on a tinted card, large enough to copy tile by tile."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect, between, bounds
from rsprint.draw.scene import Bookmark, Item
from rsprint.game.lattice import ROW
from rsprint.game.tile import TILES
from rsprint.sheets.layout.cards import Section, card_frame, heading
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import batches, runs
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.tile import diagram
from rsprint.tangram import sizes
from rsprint.tangram.shape import sides
from rsprint.tangram.solutions import Solution

_LARGEST_SIDE = 12.0
_LEAST_AMONG_SEVERAL = 7.0
_SPARE = 0.6  # of a side
_PAD, _GUTTER, _BETWEEN = 3.0, 3.0, 2.0
_HEADING, _CAPTION = 5.5, 3.6
_MOST_STRETCH = 1.3


class _Size(NamedTuple):
    width: float  # of the usual card
    height: float
    least_side: float  # less only if the page is too small for that


_ROOMY, *_TIGHTER = _Size(58, 59, 10), _Size(58, 52, 4.5), _Size(42, 52, 4.5), _Size(42, 36, 4)


class _Card(NamedTuple):
    entry: Entry
    solutions: Sequence[Solution]
    caption: str
    side: float
    spare: XY  # the middle of a tile that is left over, from the figure's middle
    cell: XY  # the size of one solution
    grid: tuple[int, int]
    width: float

    @property
    def free_cells(self) -> int:
        """Two or more hold the caption."""
        return math.prod(self.grid) - len(self.solutions)


_Rows = list[list[_Card]]  # of one page


def solution_pages(
    entries: Sequence[Entry], which: str, frame: Frame, first: int = 1, most: int | None = None
) -> Section:
    """The solutions. To fill no more than `most` pages, they are drawn smaller."""
    for size in [_ROOMY] if most is None else _TIGHTER:
        pages, places = _planned(entries, which, size, frame, first)
        if most is None or len(pages) <= most:
            break
    else:  # smaller ones would be harder to read, and still too many
        pages, places = _planned(entries, which, _TIGHTER[0], frame, first)
    title = frame.look.words("solutions")
    return Section(
        [frame.page(title, number, _page(rows, frame)) for number, rows in enumerate(pages, first)],
        [Bookmark(each.title, first - 1 + places[each.label]) for each in entries],
    )


def _planned(
    entries: Sequence[Entry], which: str, size: _Size, frame: Frame, first: int
) -> tuple[list[_Rows], dict[str, int]]:
    """A card for each figure, then those that hold several solutions. Also each label's page."""
    several = {entry.label: _several(entry, which, size, frame) for entry in entries}
    large = [card for own in several.values() for card in own]
    pointer = "see_page" if which == "cases" else "see_all"

    def planned(places: Mapping[str, int]) -> tuple[list[_Rows], dict[str, int]]:
        small: list[_Card] = []
        # Cards that would all just point to later pages are left out.
        for entry in () if all(several.values()) else entries:
            caption = _caption(entry, frame)
            if several[entry.label]:
                caption = frame.look.words(pointer, page=first + places.get(entry.label, 0))
            small += _cards(entry, [entry.puzzle.solution], caption, size, frame)
        pages = _paged(small + large, frame)
        on = [(card, page) for page, rows in enumerate(pages) for row in rows for card in row]
        in_reverse = (*reversed(on[: len(small)]), *reversed(on[len(small) :]))
        return pages, {card.entry.label: page for card, page in in_reverse}

    return planned(planned({})[1] if large else {})


def _paged(cards: Sequence[_Card], frame: Frame) -> list[_Rows]:
    rows = runs(cards, lambda card: card.width, frame.body.width, _GUTTER)
    return runs(rows, lambda row: _height(row, frame), frame.body.height, _GUTTER)


def _page(rows: _Rows, frame: Frame) -> list[Item]:
    rest, items = frame.body, list[Item]()
    heights = [_height(row, frame) for row in rows]
    stretch = min(_MOST_STRETCH, (rest.height - _GUTTER * (len(rows) - 1)) / sum(heights))
    for row, height in zip(rows, heights, strict=True):
        band, rest = rest.cut_top(height * stretch, _GUTTER)
        extra = (band.width + _GUTTER - sum(card.width + _GUTTER for card in row)) / len(row)
        if row is rows[-1] and extra * len(row) > row[0].width:
            extra = 0
        for card in row:
            box, band = band.cut_left(card.width + extra, _GUTTER)
            items += _drawn(card, box, frame)
    return items


def _several(entry: Entry, which: str, size: _Size, frame: Frame) -> list[_Card]:
    puzzle, words = entry.puzzle, frame.look.words
    in_all = words("solutions_in_all", count=puzzle.solutions)
    if which == "all" and puzzle.solutions and not entry.clues:
        return _cards(entry, list(puzzle.all_solutions()), in_all, size, frame)
    if which == "cases" and entry.any_nine:
        caption = f"{words('ten_cases')} {in_all}."
        return _cards(entry, list(puzzle.examples.values()), caption, size, frame)
    return []


def _caption(entry: Entry, frame: Frame) -> str:
    puzzle, words = entry.puzzle, frame.look.words
    if entry.clues:
        return f"{words('only_solution')} {words('clue_stars')}"
    # The count is of all ways to lay the bare figure, and would mislead where less is free.
    if puzzle.solutions is None or puzzle.to_take or entry.hint.tiles:
        return words("one_way")
    return words("solution_count", count=puzzle.solutions)


def _cards(
    entry: Entry, solutions: Sequence[Solution], caption: str, size: _Size, frame: Frame
) -> list[_Card]:
    """More than one, if a page cannot hold the solutions."""
    body, (spare, (across, down)) = frame.body, _with_spare(entry)
    usual = body.grid(max(1, round(body.width / size.width)), 1, _GUTTER)[0].width
    words = 2 * _PAD + _HEADING + _BETWEEN
    side = min((usual - 2 * _PAD) / across, (size.height - words - _CAPTION) / down, _LARGEST_SIDE)
    room = body.width - 2 * _PAD, body.height - words - 3 * _CAPTION
    side = max(size.least_side, _LEAST_AMONG_SEVERAL if solutions[1:] else side)
    side = min(side, room[0] / across, room[1] / down)

    def grid(side: float) -> tuple[int, int]:
        columns = (room[0] + _BETWEEN) / (across * side + _BETWEEN)
        return int(columns + 1e-9), int((room[1] + _BETWEEN) / (down * side + _BETWEEN) + 1e-9)

    if frame.small:  # a little less, if that saves a page
        smaller = (side * share / 100 for share in range(100, 81, -2))
        side = min(smaller, key=lambda each: math.ceil(len(solutions) / math.prod(grid(each))))
    cell, spare = (across * side, down * side), (spare[0] * side, spare[1] * side)
    columns, rows = grid(side)
    width = body.width if solutions[1:] else max(usual, cell[0] + 2 * _PAD)
    columns = min(columns, len(solutions))
    cards = []
    for own in batches(solutions, columns * rows):
        filled = columns, math.ceil(len(own) / columns)
        cards.append(_Card(entry, own, caption, side, spare, cell, filled, width))
    return cards


def _with_spare(entry: Entry) -> tuple[XY, XY]:
    """A clear corner for a spare tile, and the size of it and the figure, in tile sides."""
    extent = entry.extent(1)
    if entry.puzzle.tiles != sizes.ONE_SPARE:
        return (0, 0), (extent.width, extent.height)
    view = entry.view(extent._replace(x=-extent.width / 2, y=-extent.height / 2))
    edges = sides(entry.puzzle.figure.shape, inner=False)
    rim = [between(view(a), view(b), step / 4) for a, b in edges for step in range(4)]
    half_x, half_y = _SPARE / 2, _SPARE * ROW
    for outward in (step / 5 for step in range(10)):
        x, y = extent.width / 2 - half_x + outward, max(0, extent.height / 2 - half_y)
        for spot in ((x, y), (x, -y), (-x, y), (-x, -y)):
            gaps = (abs(a - spot[0]) / half_x + abs(b - spot[1]) / half_y for a, b in rim)
            if min(gaps) > 1.8:
                return spot, (extent.width + outward, extent.height)
    raise AssertionError("the last place tried lies well outside the figure")


def _caption_height(card: _Card, width: float, frame: Frame) -> float:
    lines = len(frame.look.small.wrap(card.caption, width - 2 * _PAD))
    return 0 if card.free_cells > 1 else _CAPTION * min(3, lines)


def _height(row: Sequence[_Card], frame: Frame) -> float:
    pictures = (
        c.grid[1] * (c.cell[1] + _BETWEEN) + _caption_height(c, c.width, frame) for c in row
    )
    return 2 * _PAD + _HEADING + max(pictures)


def _drawn(card: _Card, box: Rect, frame: Frame) -> list[Item]:
    look, entry, hue = frame.look, card.entry, card.entry.hue(frame.look)
    top, rest = box.inset(_PAD).cut_top(_HEADING, _BETWEEN / 2)
    foot, rest = rest.cut_bottom(_caption_height(card, box.width, frame), _BETWEEN / 2)
    items = [
        card_frame(box, hue, tinted=True),
        *heading(entry.label, entry.puzzle.figure.name, top, hue, look.strong),
    ]
    places = rest.grid(*card.grid, _BETWEEN)
    for solution, place in zip(card.solutions, places, strict=False):
        items += _solved(card, solution, place, frame)
    if card.free_cells > 1:
        foot = bounds(p for place in places[-card.free_cells :] for p in place.corners).inset(4, 0)
    return items + look.small.fit(card.caption, foot, "centre")


def _solved(card: _Card, solution: Solution, box: Rect, frame: Frame) -> list[Item]:
    look, entry, hue = frame.look, card.entry, card.entry.hue(frame.look)
    aside = math.copysign(card.cell[0] - entry.extent(card.side).width, card.spare[0]) / 2
    box = box._replace(x=box.x - aside)
    view, items = entry.view(box, card.side), list[Item]()
    if entry.puzzle.tiles == sizes.ONE_SPARE:
        (spare,) = set(TILES) - {tile.name for tile in solution}
        x, y = box.centre[0] + card.spare[0], box.centre[1] + card.spare[1]
        corners = diagram.upright(Rect(x, y, 0, 0).inset(-card.side), card.side * _SPARE)
        items += diagram.tile_pictures([(spare, corners)], look)
    items += diagram.hatched_holes(entry.puzzle.figure.shape, view, look)
    items += diagram.laid_tiles(solution, view, look, hue.strong)
    return items + diagram.starred(entry.clues, view, look)


def solution_card(entry: Entry, box: Rect, look: Look) -> list[Item]:
    """One solution, as large as this box allows."""
    hue, shape = entry.hue(look), entry.puzzle.figure.shape
    top, rest = box.inset(_PAD).cut_top(_HEADING, _BETWEEN)
    view = entry.view(rest, 1.25 * _LARGEST_SIDE)
    return [
        card_frame(box, hue, tinted=True),
        *heading(entry.label, entry.puzzle.figure.name, top, hue, look.strong),
        *diagram.hatched_holes(shape, view, look),
        *diagram.laid_tiles(entry.puzzle.solution, view, look, hue.strong),
    ]
