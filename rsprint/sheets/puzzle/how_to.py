"""Draws the puzzles' instructions: the ten tiles, and the rules that these puzzles need."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item
from rsprint.settings.model import Hints
from rsprint.sheets.layout.flow import (
    Block,
    beside,
    gap,
    headed,
    panel,
    paragraph,
    picture,
    spaced,
    stack,
)
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.puzzle.entry import BIG_PICTURES, EXPERTS, FIRST_PUZZLES, Entry
from rsprint.sheets.tile.diagram import whole_set
from rsprint.sheets.tile.illustrations import attempt, solved_example
from rsprint.tangram import sizes
from rsprint.tangram.grade import GRADES

_NARROWEST_COLUMN = 50


def how_to_play(entries: Sequence[Entry], hints: Hints | None, frame: Frame) -> list[Block]:
    unit = frame.proportion
    tiles = picture(
        frame.body.width / 7.4, lambda box: whole_set(box.inset(2 * unit, 0), frame.look)
    )
    return [tiles, gap(5 * unit), _panel(_rules(entries, hints), frame)]


def examples(frame: Frame) -> list[Block]:
    """Return blocks that show a matching and a mismatching tile, and a solved figure."""
    look, height = frame.look, frame.body.width * 0.27
    hue = look.theme.hue(2)

    def attempts(box: Rect) -> list[Item]:
        left, right = box.grid(2, 1, 4)
        fitting = attempt(left, hue, look, fits=True)
        return fitting + attempt(right, hue, look, fits=False)

    laid = picture(height * 1.2, lambda box: solved_example(box.inset(box.width / 9, 0), hue, look))
    return [picture(height, attempts), gap(6, 4), laid]


def _rules(entries: Sequence[Entry], hints: Hints | None) -> list[tuple[str, str]]:
    """Return the keys of the heading and text of each rule that these puzzles need."""
    levels, tiles = {entry.level for entry in entries}, {entry.puzzle.tiles for entry in entries}
    one_set = not tiles.isdisjoint(sizes.GRADED)
    rules = {
        ("how_to_play", "tangram_rule" if one_set else "puzzle_rule"): True,
        ("first_puzzles", "first_rule"): FIRST_PUZZLES in levels,
        ("nine_tiles", "nine_tiles_rule"): sizes.ONE_SPARE in tiles,
        ("big_pictures", "big_rule"): BIG_PICTURES in levels,
        ("experts", "expert_rule"): EXPERTS in levels,
        ("grades_and_hints", f"hint_{hints or 'silhouette'}"): not levels.isdisjoint(GRADES),
        ("alone_or_race", "race_rule"): levels != {BIG_PICTURES},
    }
    return [rule for rule, is_needed in rules.items() if is_needed]


def _panel(rules: Sequence[tuple[str, str]], frame: Frame) -> Block:
    look, unit = frame.look, frame.proportion
    padding = gutter = math.ceil(6 * unit)
    inside = frame.body.width - 2 * padding
    two_columns = inside >= 2 * _NARROWEST_COLUMN + gutter
    width = (inside - gutter) / 2 if two_columns else inside

    def rule(level: int, title: str, text: str) -> Block:
        style = look.heading.but(colour=look.theme.levels[level % len(look.theme.levels)])
        heading = paragraph(look.words(title), style, width)
        return headed(heading, unit, paragraph(look.words(text), look.body, width))

    blocks, space = [rule(level, *each) for level, each in enumerate(rules, 1)], gap(4 * unit)
    if not two_columns:
        return panel(stack(*spaced(blocks, space)), look.panel, padding, padding - 1)
    columns = (
        beside(
            stack(*spaced(blocks[:cut], space)), stack(*spaced(blocks[cut:], space)), width, gutter
        )
        for cut in range(1, len(blocks))
    )
    # Rounded, since Python's versions add floats differently and would break a tie differently.
    lowest = min(columns, key=lambda each: round(each.height, 6))
    return panel(lowest, look.panel, padding, padding - 1)
