"""Lays out blocks of content one below the other, on as many pages as they need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.draw.text.style import LEADING, Align, TextStyle

Draw = Callable[[Rect], list[Item]]

_PICTURE_SHRINK = 0.15
# How full a page may be, and whether its blocks shrink. The first try with the fewest pages wins,
# which spreads the blocks evenly.
_TRIES = ((0.7, False), (0.8, False), (0.9, False), (1, False), (1, True))


class Block(NamedTuple):
    """A piece of content with a height, and a function that draws it.

    It stays on one page, unless it is higher than a page: then its `parts` are used instead.
    """

    height: float
    draw: Draw = lambda _: []
    shrink: float = 0  # how much lower it may be, to save a page
    stretch: float = 0  # how much higher it may be, to fill one
    parts: Sequence["Block"] = ()
    is_gap: bool = False

    @property
    def least(self) -> float:
        return self.height - self.shrink


def gap(height: float, stretch: float = 0, draw: Draw = lambda _: []) -> Block:
    """Return a block of vertical space, which is dropped at a page break."""
    return Block(height, draw, stretch=stretch, is_gap=True)


def picture(height: float, draw: Draw, stretch: float = 0) -> Block:
    return Block(height, draw, height * _PICTURE_SHRINK, stretch)


def paragraph(text: str, style: TextStyle, width: float, align: Align = "left") -> Block:
    def row(line: str) -> Block:
        def draw(box: Rect) -> list[Item]:
            x = {"left": box.x, "centre": box.centre[0], "right": box.right}[align]
            return [style.line(line, x, box.centre[1], align)] if line else []

        return Block(style.size * LEADING, draw, is_gap=not line)

    return stack(*map(row, style.wrap(text, width)))


def stack(*blocks: Block) -> Block:
    """Return a block that draws the given blocks one below the other."""
    height = sum(block.height for block in blocks)
    shrink = sum(block.shrink for block in blocks)
    stretch = sum(block.stretch for block in blocks)

    def draw(box: Rect) -> list[Item]:
        spare = box.height - height
        more = min(1, spare / stretch) if spare > 0 and stretch else 0
        less = -spare / shrink if spare < 0 and shrink else 0
        items: list[Item] = []
        for block in blocks:
            row, box = box.cut_top(block.height + more * block.stretch - less * block.shrink)
            items += block.draw(row)
        return items

    return Block(height, draw, shrink, stretch, blocks)


def spaced(blocks: Iterable[Block], space: Block) -> list[Block]:
    """Return the blocks with a spacer inserted between each two."""
    return [each for block in blocks for each in (space, block)][1:]


def headed(heading: Block, space: float, text: Block) -> Block:
    """Return a block of a heading and its text, which keeps the heading with the first lines."""
    return stack(stack(heading, gap(space), *text.parts[:2]), *text.parts[2:])


def beside(left: Block, right: Block, right_width: float, gutter: float) -> Block:
    def draw(box: Rect) -> list[Item]:
        right_box, left_box = box.cut_right(right_width, gutter)
        return left.draw(left_box) + right.draw(right_box)

    height = max(left.height, right.height)
    shrink = height - max(left.least, right.least)
    return Block(height, draw, shrink, parts=(left, gap(gutter), right))


def side_by_side(blocks: Sequence[Block], gutter: float) -> Block:
    """Return a block that draws the given blocks side by side, in equal columns."""

    def draw(box: Rect) -> list[Item]:
        columns = zip(blocks, box.grid(len(blocks), 1, gutter), strict=True)
        return [item for block, column in columns for item in block.draw(column)]

    height = max(block.height for block in blocks)
    return Block(height, draw, height - max(block.least for block in blocks))


def padded(inner: Block, across: float, down: float, behind: Draw) -> Block:
    """Return a block that draws `inner` with padding around it, over a background."""

    def draw(box: Rect) -> list[Item]:
        return behind(box) + inner.draw(box.inset(across, down))

    return Block(inner.height + 2 * down, draw, inner.shrink, inner.stretch, (inner,))


def panel(inner: Block, paint: Paint, across: float, down: float) -> Block:
    return padded(inner, across, down, lambda box: [Path(rectangle(box.inset(0.1), 2.5), paint)])


def pour(blocks: Sequence[Block], first: Rect, later: Rect) -> list[list[Item]]:
    """Break the blocks into pages, and return each page's items.

    The first page has the area `first`, and the others have `later`.
    """
    pieces = list(_pieces(blocks, min(first.height, later.height), first.height))
    tries = (_paged(pieces, first.height * full, later.height * full, s) for full, s in _TRIES)
    pages = min(tries, key=len)
    return [stack(*page).draw(later if number else first) for number, page in enumerate(pages)]


def _pieces(blocks: Sequence[Block], room: float, first_room: float) -> Iterator[Block]:
    for index, block in enumerate(blocks):
        own_room = room if index else first_room
        if block.least > own_room and block.parts:
            yield from _pieces(block.parts, room, own_room)
        else:
            yield block


def _paged(blocks: list[Block], room: float, later_room: float, shrink: bool) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    gaps: list[Block] = []
    for block in blocks:
        if block.is_gap:
            gaps.append(block)
            continue
        longer = [*pages[-1], *gaps, block]
        if pages[-1] and sum(each.least if shrink else each.height for each in longer) > room:
            pages.append([block])
            room = later_room
        else:
            pages[-1] = longer
        gaps = []
    return pages
