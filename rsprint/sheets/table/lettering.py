"""Fits text into a table's cells, by shrinking, rotating or breaking it."""

from bisect import bisect_left
from collections.abc import Iterable

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.scene import Colour, Group, Item, Text
from rsprint.draw.text.breaks import unbreakable_pieces
from rsprint.draw.text.style import LEAST_SIZE, Align, TextStyle
from rsprint.sheets.look import Hue, Look, tint
from rsprint.sheets.tile.sets import TileSet

# The least room between text and the middle of a line: at its ends, and above and below it.
_BESIDE, _ABOVE = 0.45, 0.3
PAD_LEVEL = 2  # whose colour a pad has
_FEW_LETTERS = 7.0  # mm
_HEIGHTS = [half / 2 for half in range(6, 121)]


def least_width(style: TextStyle, text: str) -> float:
    """Return the narrowest cell width that holds the text on one line at the smallest size."""
    return style.but(size=LEAST_SIZE).width(" ".join(text.split())) + 2 * _BESIDE + 1e-6


def least_height(style: TextStyle, text: str, width: float) -> float | None:
    """Return the lowest cell height that holds the text, level or rotated, or None if none does."""

    def enough(height: float) -> bool:
        cell = Rect(0, 0, width, height)
        return fits(style, text, cell) or fits(style, text, _on_its_side(cell))

    index = bisect_left(_HEIGHTS, True, key=enough)
    return _HEIGHTS[index] if index < len(_HEIGHTS) else None


def fits(style: TextStyle, text: str, cell: Rect) -> bool:
    return style.but(size=LEAST_SIZE).fits(text, cell.inset(_BESIDE, _ABOVE))


def in_cell(
    style: TextStyle, text: str, cell: Rect, pad: float, align: Align = "centre"
) -> list[Item]:
    """Draw text in a cell, rotating it or breaking its words if it does not fit level.

    `pad` is the preferred space at the text's ends, which shrinks first.
    """
    if not fits(style, text, cell):
        if fits(style, text, _on_its_side(cell)):
            return _turned(style, text, cell, pad)
        if fits(style, broken := _with_words_broken(style, text, cell.width), cell):
            text = broken
        elif cell.width < min(cell.height, _FEW_LETTERS):
            return _turned(style, text, cell, pad)
    return _level(style, text, cell, pad, align)


def alike_in_cells(style: TextStyle, cells: list[tuple[str, Rect]], pad: float) -> list[Item]:
    """Draw texts in their cells, all in the same direction and font size."""
    level = all(fits(style, text, cell) for text, cell in cells)
    turn = not level and all(fits(style, text, _on_its_side(cell)) for text, cell in cells)
    turned = [(text, _on_its_side(cell)) for text, cell in cells]
    style = common_size(style, turned, 1.5 * pad) if turn else common_size(style, cells, pad)
    setter = _turned if turn else in_cell
    return [item for text, cell in cells for item in setter(style, text, cell, pad)]


def number_in_cell(style: TextStyle, number: int, cell: Rect, pad: float) -> list[Item]:
    """Draw a number in a cell, rotated if it does not fit level, and never cut short."""
    if fits(style, str(number), cell):
        return in_cell(style, str(number), cell, pad)
    figures = style.but(size=LEAST_SIZE).line(str(number), *cell.centre, "centre")
    return [Group((figures,), IDENTITY.turned(-90, cell.centre))]


def _on_its_side(cell: Rect) -> Rect:
    x, y = cell.centre
    return Rect(x - cell.height / 2, y - cell.width / 2, cell.height, cell.width)


def _level(
    style: TextStyle, text: str, cell: Rect, pad: float, align: Align = "centre"
) -> list[Item]:
    least = style.but(size=LEAST_SIZE)
    if least.fits(text, roomy := cell.inset(max(pad, _BESIDE), _ABOVE)):
        return style.fit(text, roomy, align)
    return least.fit(text, cell.inset(_BESIDE, _ABOVE), align)


def _turned(style: TextStyle, text: str, cell: Rect, pad: float) -> list[Item]:
    lines = _level(style, text, _on_its_side(cell), 1.5 * pad)
    return [Group(tuple(lines), IDENTITY.turned(-90, cell.centre))]


def _with_words_broken(style: TextStyle, text: str, width: float) -> str:
    """Return the text with each word split in two that is wider than the given width."""

    def halved(word: str) -> str:
        pieces = unbreakable_pieces(word)
        first, second = "".join(pieces[: len(pieces) // 2]), "".join(pieces[len(pieces) // 2 :])
        return f"{first}-\n{second}" if first else word

    return " ".join(
        halved(word) if least_width(style, word) > width else word for word in text.split()
    )


def common_size(style: TextStyle, cells: Iterable[tuple[str, Rect]], pad: float) -> TextStyle:
    """Return the style at the largest size in which each of the texts fits its cell."""
    for text, cell in dict.fromkeys(cells):
        sizes = [line.size for line in _level(style, text, cell, pad) if isinstance(line, Text)]
        style = style.but(size=min([style.size, *sizes]))
    return style


def pad_hue(look: Look) -> Hue:
    return look.theme.hue(PAD_LEVEL)


def player_ground(tile_set: TileSet, look: Look) -> Colour:
    return tint(tile_set.colour, 0.2 * look.theme.wash)
