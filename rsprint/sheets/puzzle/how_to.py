"""How to play the puzzles: the ten tiles, and four short rules."""

import math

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
from rsprint.sheets.tile.diagram import whole_set
from rsprint.sheets.tile.illustrations import attempt, solved_example

_NARROWEST_COLUMN = 50


def how_to_play(hints: Hints, frame: Frame) -> list[Block]:
    unit = frame.proportion
    tiles = picture(
        frame.body.width / 7.4, lambda box: whole_set(box.inset(2 * unit, 0), frame.look)
    )
    return [tiles, gap(5 * unit), _rules(hints, frame)]


def examples(frame: Frame) -> list[Block]:
    """A tile that fits and one that does not, and a figure with its solution."""
    look, height = frame.look, frame.body.width * 0.27
    hue = look.theme.hue(2)

    def attempts(box: Rect) -> list[Item]:
        left, right = box.grid(2, 1, 4)
        fitting = attempt(left, hue, look, fits=True)
        return fitting + attempt(right, hue, look, fits=False)

    laid = picture(height * 1.2, lambda box: solved_example(box.inset(box.width / 9, 0), hue, look))
    return [picture(height, attempts), gap(6, 4), laid]


def _rules(hints: Hints, frame: Frame) -> Block:
    look, unit = frame.look, frame.proportion
    padding = gutter = math.ceil(6 * unit)
    inside = frame.body.width - 2 * padding
    two_columns = inside >= 2 * _NARROWEST_COLUMN + gutter
    width = (inside - gutter) / 2 if two_columns else inside

    def rule(level: int, title: str, text: str) -> Block:
        heading = paragraph(
            look.words(title), look.heading.but(colour=look.theme.levels[level]), width
        )
        return headed(heading, unit, paragraph(look.words(text), look.body, width))

    a, b = rule(1, "how_to_play", "tangram_rule"), rule(2, "nine_tiles", "nine_tiles_rule")
    c, d = rule(3, "alone_or_race", "race_rule"), rule(4, "grades_and_hints", f"hint_{hints}")
    space = gap(4.5 * unit)
    if two_columns:
        rules = stack(beside(a, b, width, gutter), space, beside(c, d, width, gutter))
    else:
        rules = stack(*spaced((a, b, c, d), space))
    return panel(rules, look.panel, padding, padding - 1)
