"""How to play the puzzles: the ten tiles, and four short rules."""

import math

from rsprint.settings.model import Hints
from rsprint.sheets.diagram import whole_set
from rsprint.sheets.flow import Block, beside, gap, headed, panel, paragraph, picture, stack
from rsprint.sheets.frame import Frame

_NARROWEST_COLUMN = 50


def how_to_play(hints: Hints, frame: Frame) -> list[Block]:
    unit = frame.proportion
    tiles = picture(
        frame.body.width / 7.4, lambda box: whole_set(box.inset(2 * unit, 0), frame.look)
    )
    return [tiles, gap(5 * unit), _rules(hints, frame)]


def _rules(hints: Hints, frame: Frame) -> Block:
    look, unit = frame.look, frame.proportion
    padding = gutter = math.ceil(6 * unit)
    inside = frame.body.width - 2 * padding
    two_columns = inside >= 2 * _NARROWEST_COLUMN + gutter
    width = (inside - gutter) / 2 if two_columns else inside
    a, b, c, d = (
        headed(
            paragraph(look.words(title), look.heading.but(colour=look.theme.levels[level]), width),
            unit,
            paragraph(look.words(rule), look.body, width),
        )
        for level, (title, rule) in enumerate(
            (
                ("how_to_play", "tangram_rule"),
                ("nine_tiles", "nine_tiles_rule"),
                ("alone_or_race", "race_rule"),
                ("grades_and_hints", f"hint_{hints}"),
            ),
            start=1,
        )
    )
    space = gap(4.5 * unit)
    if two_columns:
        rules = stack(beside(a, b, width, gutter), space, beside(c, d, width, gutter))
    else:
        rules = stack(a, space, b, space, c, space, d)
    return panel(rules, look.panel, padding, padding - 1)
