"""Lays out numbered steps, for pages with instructions."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import circle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.draw.text.style import TextStyle
from rsprint.sheets.layout.cards import badge
from rsprint.sheets.layout.flow import Block, Draw, beside, gap, paragraph, spaced
from rsprint.sheets.look import WHITE, Look

Marker = Callable[[int], Block]  # draws a step's number

DISC = 3.9


class AssemblyStep(NamedTuple):
    """One assembly step for the start-here guide, with its picture, tools and duration."""

    subject: str  # the word for what is made
    text: str
    picture: Draw
    tools: str = ""  # their words, with spaces between them
    minutes: int = 0  # about how long an adult takes; 0 if that depends on a machine


def numbered_steps(
    texts: Iterable[str],
    style: TextStyle,
    width: float,
    marker: Marker,
    *,
    indent: float,
    space: float,
    first: int = 1,
) -> list[Block]:
    """Return a block for each text with its number beside it, and spaces between them."""
    steps = (
        beside(marker(number), paragraph(text, style, width - indent), width - indent, 0)
        for number, text in enumerate(texts, start=first)
    )
    return spaced(steps, gap(space))


def numbered_texts(texts: Iterable[str]) -> list[str]:
    """Return the texts prefixed with "1. ", "2. " and so on."""
    return [f"{number}. {text}" for number, text in enumerate(texts, start=1)]


def plain_numbers(style: TextStyle) -> Marker:
    return lambda number: paragraph(str(number), style, math.inf)


def badges(look: Look) -> Marker:
    """Return a function that draws a step's number as a coloured badge."""

    def draw(number: int, box: Rect) -> list[Item]:
        return badge(str(number), box.cut_top(6)[0], look.theme.hue(number), look.strong)[0]

    return lambda number: Block(6, partial(draw, number))


def red_discs(look: Look) -> Marker:
    red = look.theme.red
    fill, digit = (red, WHITE) if look.theme.wash else (None, red)
    style = look.strong.but(size=DISC * 0.66, colour=digit)

    def draw(number: int, box: Rect) -> list[Item]:
        centre = box.x + DISC / 2, box.y + DISC / 2
        return [
            Path(circle(centre, DISC / 2), Paint(fill, red)),
            style.line(str(number), *centre, "centre"),
        ]

    return lambda number: Block(DISC, partial(draw, number))
