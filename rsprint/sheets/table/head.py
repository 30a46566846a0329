"""Measures and draws the head of a score table."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import line, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.draw.text.style import TextStyle
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.table.columns import PlacedColumn
from rsprint.sheets.table.lettering import alike_in_cells, common_size, least_height, player_ground
from rsprint.sheets.tile.backs import swatch
from rsprint.sheets.tile.diagram import rim
from rsprint.sheets.tile.sets import TileSet

_BACKS, _HEADINGS, _LABELS = 2.5, 6.5, 3.0
_READABLE_LABELS = 5.0
WIDE_SHEET = 170.0  # from this width on, labels are as large as other small text
_ORDINARY_HEADING = 22.0
_TALLEST_PICTURE, _LEAST_DETAILED = 14.0, 16.0
_PAD = 0.7
_MOST_TYPE_GROWTH = 1.5
_LEAST_SHARE_OF_TYPE = 0.72  # to which one narrow heading may shrink all the others


class Head(NamedTuple):
    """The layout of a table's head: the heights of its bands, and which labels it shows."""

    backs: float
    headings: float
    labels: float  # of the parts
    labelled: tuple[bool, ...]  # for each column: whether its parts' labels are printed
    lacks_labels: bool
    cut_headings: int
    worth_a_sheet: bool  # whether a lower head would cut what the table cannot do without
    pictures: float  # of puzzles

    @property
    def height(self) -> float:
        return self.backs + self.pictures + self.headings + self.labels


def possible_heads(columns: Sequence[PlacedColumn], highest: float, look: Look) -> list[Head]:
    """Return the possible layouts of a table's head, from the tallest to the lowest."""
    backs = _BACKS if any(c.column.heading.player is not None for c in columns) else 0
    pictured = [c.span.width for c in columns if c.column.heading.puzzle]
    pictures = min([*pictured, _TALLEST_PICTURE]) if pictured else 0
    needs, ordinary = [], _HEADINGS
    for placed in columns:
        text, player, _ = placed.column.heading
        need = least_height(look.strong, text, placed.span.width) or highest + backs + 1
        needs.append(need - backs if player is None else need)
        if player is None and needs[-1] <= min(highest, _ORDINARY_HEADING):
            ordinary = max(ordinary, needs[-1])
    is_wide = sum(placed.span.width for placed in columns) >= WIDE_SHEET
    least_labels = _READABLE_LABELS if is_wide else _LABELS
    label_needs = [_labels_height(placed, highest, look) for placed in columns]
    heads = []
    for headings in _heights(needs, _HEADINGS, highest):
        for labels in _heights(label_needs, least_labels, highest):
            labelled = tuple(0 < need <= labels for need in label_needs)
            lacking, cut = max(label_needs) > labels, sum(need > headings for need in needs)
            worth = headings == ordinary and labels == least_labels
            shown = labels if any(labelled) else 0
            heads.append(Head(backs, headings, shown, labelled, lacking, cut, worth, pictures))
    return heads


def _heights(needs: Sequence[float], least: float, highest: float) -> list[float]:
    return sorted({least, *(need for need in needs if least < need <= highest)}, reverse=True)


def _labels_height(placed: PlacedColumn, highest: float, look: Look) -> float:
    pairs = zip(placed.labels, placed.parts, strict=True)
    heights = (least_height(look.fine, label, part.width) for label, part in pairs if label)
    return max((height or highest + 1 for height in heights), default=0)


def head_items(
    head: Head, columns: Sequence[PlacedColumn], box: Rect, sets: Sequence[TileSet], look: Look
) -> list[Item]:
    growth = box.height / head.height
    backs = _BACKS + (_BACKS + _HEADINGS + min(_LABELS, head.labels)) * (growth - 1) * 0.3
    items: list[Item] = []
    larger = min(_MOST_TYPE_GROWTH, max(1, growth) ** 0.7)
    least_size = look.small.size if box.width >= WIDE_SHEET else 0
    labels = look.small.but(size=max(least_size, look.fine.size * larger))
    style = look.strong.but(size=look.strong.size * larger)
    names, parts = [], []
    alike: dict[float, list[tuple[str, Rect]]] = defaultdict(list)
    for placed, labelled in zip(columns, head.labelled, strict=True):
        cell, (text, player, puzzle) = placed.span.of(box), placed.column.heading
        if player is not None:
            items.append(Path(rectangle(cell), Paint(player_ground(sets[player], look))))
            strip, cell = cell.cut_top(backs)
            items.append(swatch(sets[player], look, strip, min(0.4, strip.height / 10)))
            items.append(Path(line(*strip.corners[2:]), look.hairline))
        if labelled:
            band, cell = cell.cut_bottom(head.labels * growth)
            items.append(Path(line(*band.corners[:2]), look.hairline))
            cells = [part.of(band) for part in placed.parts]
            parts.append(list(zip(placed.labels, cells, strict=True)))
        if puzzle:
            share = head.pictures / (head.pictures + head.headings)
            place, cell = cell.cut_top(max(cell.height * share, cell.height - head.headings))
            items += puzzle_picture(Entry(text, puzzle), place, look)
        if player is None:
            alike[round(cell.width, 3)].append((text, cell))
        else:
            names.append((text, cell))
    items += _in_one_size(labels, parts, 0)
    return items + _in_one_size(style, [*alike.values(), names], _PAD)


def _in_one_size(
    style: TextStyle, groups: Sequence[list[tuple[str, Rect]]], pad: float
) -> list[Item]:
    """Draw groups of headings in one common font size, unless a group needs a far smaller one."""
    sizes = (common_size(style, group, pad).size for group in groups)
    least = min(
        (size for size in sizes if size >= _LEAST_SHARE_OF_TYPE * style.size), default=style.size
    )
    return [item for group in groups for item in alike_in_cells(style.but(size=least), group, pad)]


def puzzle_picture(entry: Entry, box: Rect, look: Look) -> list[Item]:
    """Draw a puzzle's picture in a table cell, as a plain silhouette if the cell is small."""
    pad = box.width / 14
    inside = box.cut_top(max(pad, 1))[1].inset(pad, 0)
    inside = inside.inset(0, max(0, inside.height - 1.2 * inside.width) / 2)
    view, hue = entry.view(inside), entry.own_hue(look)
    if min(inside.width, inside.height) < _LEAST_DETAILED:
        return [Path(rim(entry.puzzle.figure.shape, view), Paint(hue.fill, hue.strong))]
    return entry.picture(entry.hint, view, look)
