"""The deduction rules that solve a dot task without guessing.

See docs/worksheets.md.

A rule looks at the unfinished places and the tiles not yet ticked off, and names the colourings
that it is sure of. What a rule finds once it also finds later, so their order changes no result.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from operator import itemgetter

from rsprint.game.lattice import Point, Rhombus
from rsprint.game.tile import BLACK, COLOURINGS, RED, Stock, tile_name
from rsprint.pencil.task import OPEN

Shown = tuple[str, ...]  # the four dots of a place, so far
Unfinished = list[tuple[Rhombus, Shown]]
Steps = Iterator[tuple[Rhombus, str]]


def _ways(shown: Shown) -> dict[str, list[str]]:
    ways: dict[str, list[str]] = {}
    for dots in COLOURINGS:
        if all(mark in (dot, OPEN) for mark, dot in zip(shown, dots, strict=True)):
            ways.setdefault(tile_name(dots), []).append(dots)
    return ways


# For the dots of a place: each tile that fits, and the ways round that it does.
_FITS = {shown: _ways(shown) for shown in product(BLACK + RED + OPEN, repeat=4)}


def already_used(places: Unfinished, missing: set[str]) -> Steps:
    """Yield the places with one open dot, where only one colour gives a tile that is missing."""
    for place, shown in places:
        if shown.count(OPEN) == 1 and len(left := _FITS[shown].keys() & missing) == 1:
            yield place, _FITS[shown][left.pop()][0]


def only_place(places: Unfinished, missing: set[str]) -> Steps:
    """Yield the placement of each missing tile that fits in only one place and one direction."""
    for name in missing:
        ways = [(place, dots) for place, shown in places for dots in _FITS[shown].get(name, ())]
        if len(ways) == 1:
            yield ways[0]


def pairs(places: Unfinished, missing: set[str]) -> Steps:
    """Yield the deductions from two places that must hold the same two tiles between them."""
    nearly = [(place, shown) for place, shown in places if shown.count(OPEN) == 1]
    options = [_FITS[shown].keys() for _, shown in nearly]
    for index, pair in enumerate(options):
        if pair in options[:index]:
            others = [each for each, own in zip(nearly, options, strict=True) if own != pair]
            yield from already_used(others, missing - pair)


RULES = (already_used, only_place, pairs)


def grade_of(
    places: Sequence[Rhombus], given: Mapping[Point, str], stock: Stock, level: int
) -> int | None:
    """Return the number of the hardest rule needed to solve a task, using the easiest first.

    Returns None if the first `level` rules do not solve it.
    """
    dots, missing, hardest = dict(given), set(stock), 0
    while True:
        unfinished: Unfinished = []
        for place in places:
            shown = itemgetter(*place)(dots)
            if OPEN in shown:
                unfinished.append((place, shown))
            else:
                missing -= _FITS[shown].keys()
        if not unfinished:
            return hardest
        for grade, rule in enumerate(RULES[:level], start=1):
            if steps := list(rule(unfinished, missing)):
                hardest = max(hardest, grade)
                break
        else:
            return None
        for place, colouring in steps:
            dots.update(zip(place, colouring, strict=True))
        places = [place for place, _ in unfinished]
