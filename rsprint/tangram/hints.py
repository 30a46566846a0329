"""Computes hints, which reveal part of a puzzle's solution."""

from typing import NamedTuple

from rsprint.game.tile import HIDDEN, TILES, Laid, dots_at
from rsprint.tangram.covers import covers_of, using_only
from rsprint.tangram.puzzle import Puzzle
from rsprint.tangram.solver import Sweep

STEPS = (0.1, 0.3, 0.6)  # the share of the tiles that each growing hint shows
_FEWEST_FOR_WHOLE_TILES = 5
_GIVEN_TILES = 3


class Hint(NamedTuple):
    tiles: tuple[Laid, ...] = ()  # each with all of its dots, some, or none
    grid: bool = False

    @property
    def draws_lines(self) -> bool:
        return self.grid or bool(self.tiles)

    @property
    def whole_tiles(self) -> tuple[Laid, ...]:
        return tuple(tile for tile in self.tiles if HIDDEN not in tile.dots)


def possible_spares(puzzle: Puzzle, hint: Hint) -> list[str]:
    """Return the tiles that can be left over from a nine-tile figure, given a hint."""
    covers = covers_of(puzzle.figure.shape)
    if len(hint.tiles) == puzzle.tiles:
        covers = using_only(covers, {tile.corners for tile in hint.tiles})
    sweep = Sweep(covers, given=hint.whole_tiles)
    return [spare for spare in TILES if sweep.count(tile for tile in TILES if tile != spare)]


def outlines(puzzle: Puzzle) -> Hint:
    return Hint(tuple(tile._replace(dots=HIDDEN * 4) for tile in puzzle.solution))


def some_dots(puzzle: Puzzle) -> Hint:
    """Return a hint that shows all tiles' outlines, and the dots at one corner of each."""
    points = {tile.corners[0] for tile in puzzle.solution}
    shown = {point: dot for point, dot in dots_at(puzzle.solution).items() if point in points}
    places = (tile.corners for tile in puzzle.solution)
    return Hint(
        tuple(Laid(place, "".join(shown.get(p, HIDDEN) for p in place)) for place in places)
    )


def by_grade(puzzle: Puzzle) -> Hint:
    """Return the hint for a puzzle's grade: outlines for 1, three tiles for 2, and else none."""
    if puzzle.grade == 1:
        return outlines(puzzle)
    return Hint(puzzle.solution[:_GIVEN_TILES]) if puzzle.grade == 2 else Hint()


def growing(puzzle: Puzzle, start: Hint) -> list[Hint]:
    """Return three hints that reveal more and more of the solution, but never all of it."""
    known = start.whole_tiles
    rest = [tile for tile in puzzle.solution if tile not in known]
    hints, dots = [], 0
    for step, share in enumerate(STEPS):
        unit = 4 if len(rest) >= _FEWEST_FOR_WHOLE_TILES else 1
        dots = min(4 * len(rest) - 1, max(dots + unit, round(4 * len(rest) * share / unit) * unit))
        outlined = step or len(start.tiles) > len(known)
        tiles = [
            tile._replace(dots=tile.dots[: max(0, dots - 4 * index)].ljust(4, HIDDEN))
            for index, tile in enumerate(rest)
            if outlined or 4 * index < dots
        ]
        hints.append(Hint((*known, *tiles), start.grid and not outlined))
    return hints
