"""The puzzle book's cover, with the rules. It shows no solution."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item, Page
from rsprint.settings.model import Hints, Tangram
from rsprint.sheets.diagram import whole_set
from rsprint.sheets.flow import Block, beside, gap, headed, panel, paragraph, picture, stack
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.tangram.entry import Entry
from rsprint.tangram.hints import Hint

_NARROWEST_COLUMN = 50


def cover_pages(entries: Sequence[Entry], wish: Tangram, frame: Frame) -> list[Page]:
    """On a small page the rules follow the cover."""
    look, words, unit = frame.look, frame.look.words, frame.proportion
    count = words("one_puzzle") if len(entries) == 1 else words("puzzle_count", count=len(entries))
    title, subtitle = look.display.but(size=20 * unit), look.body.but(size=look.heading.size)
    front = stack(
        Block(6 * unit),
        Block(12 * unit, lambda box: look.wordmark(box, centred=True)),
        Block(28 * unit, lambda box: title.fit(wish.title or words("tangram"), box, "centre")),
        Block(max(5, 8 * unit), lambda box: subtitle.fit(count, box, "centre")),
        gap(7 * unit),
        picture(60 * unit, lambda box: _gallery(entries, box, look), frame.body.height),
        gap(9 * unit),
        Block(28 * unit, lambda box: whole_set(box.inset(2 * unit, 0), look)),
        Block(3 if frame.small else 0),
    )
    return frame.pages(
        words("tangram"), [front, gap(8 * unit), _rules(wish.hints, frame)], opening=True
    )


def _gallery(entries: Sequence[Entry], box: Rect, look: Look) -> list[Item]:
    if len(entries) < 8:
        columns, rows, largest = min(3, len(entries)), 1, 16
    else:
        columns, rows, largest = 4 if box.width > 110 else 3, 2, 9
    count, gutter = columns * rows, min(6 if rows > 1 else 8, box.height / 8)
    shown = [entries[i * len(entries) // count] for i in range(count)]
    cells = box.inset(4 if rows > 1 else 0.3, 0).grid(columns, rows, gutter)
    return [
        item
        for entry, cell in zip(shown, cells, strict=True)
        for item in entry.picture(Hint(), entry.view(cell, largest), look)
    ]


def _rules(hints: Hints, frame: Frame) -> Block:
    look, unit = frame.look, frame.proportion
    padding = gutter = math.ceil(6 * unit)
    inside = frame.body.width - 2 * padding
    two_columns = inside >= 2 * _NARROWEST_COLUMN + gutter
    width = (inside - gutter) / 2 if two_columns else inside
    red = look.heading.but(colour=look.theme.red)
    a, b, c, d = (
        headed(
            paragraph(look.words(title), red, width),
            unit,
            paragraph(look.words(rule), look.body, width),
        )
        for title, rule in (
            ("how_to_play", "tangram_rule"),
            ("nine_tiles", "nine_tiles_rule"),
            ("alone_or_race", "race_rule"),
            ("grades_and_hints", f"hint_{hints}"),
        )
    )
    space = gap(6.5 * unit)
    if two_columns:
        rules = stack(beside(a, b, width, gutter), space, beside(c, d, width, gutter))
    else:
        rules = stack(a, space, b, space, c, space, d)
    return panel(rules, look.panel, padding, padding - 1)
