"""Solves a figure, and holds the results: solutions, difficulty, or why it has none."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple
from zlib import crc32

from rsprint.game.lattice import points_up
from rsprint.game.tile import BLACK, RED, TILES, Stock
from rsprint.messages import Message, counted
from rsprint.tangram import sizes
from rsprint.tangram.clues import find_clues
from rsprint.tangram.code import shape_id
from rsprint.tangram.covers import covers_of
from rsprint.tangram.figure import Figure
from rsprint.tangram.grade import effort, from_both_ends, grade_of
from rsprint.tangram.pairing import left_over
from rsprint.tangram.search import search
from rsprint.tangram.shape import Shape, shape_rows
from rsprint.tangram.solutions import Solution, solutions
from rsprint.tangram.solver import Sweep

MOST_FOR_EXPERTS = 4  # solutions


class Puzzle(NamedTuple):
    figure: Figure
    tiles: int | None
    solutions: int | None = 0  # none for a big figure, unless it is proved to have none
    without: Mapping[str, int] | None = None  # one spare: the solutions for each tile left out
    examples: Mapping[str | None, Solution] = MappingProxyType({})  # one for each of those
    effort: int | None = None
    reason: Message | None = None  # why there is no solution
    bare: Shape = frozenset()  # cells that show why there is no cover

    @property
    def any_nine(self) -> bool:
        return self.without is not None and all(self.without.values())

    @property
    def grade(self) -> int | None:
        return None if self.effort is None else grade_of(self.effort)

    @property
    def is_for_experts(self) -> bool:
        return self.tiles == sizes.WHOLE_SET and 0 < (self.solutions or 0) <= MOST_FOR_EXPERTS

    @property
    def code(self) -> str | None:
        """Return the printable id of the shape, or None if its solutions are not counted."""
        return shape_id(self.figure.shape) if self.solutions else None

    @property
    def sets(self) -> int | None:
        return self.tiles and sizes.sets_for(self.tiles)

    @property
    def left_out(self) -> str | None:
        return next(iter(self.examples), None)

    @property
    def solution(self) -> Solution:
        return self.examples.get(self.left_out, ())

    @property
    def to_take(self) -> Stock:
        """Return the names of the tiles needed for a small figure, or nothing for a larger one."""
        return tuple(sorted(tile.name for tile in self.solution if self.tiles in sizes.SMALL))

    @property
    def ease(self) -> tuple[int, int]:
        """Return a sort key from easy to hard: small figures, then graded ones, then big ones."""
        return (self.tiles or 0, 0) if self.effort is None else (sizes.WHOLE_SET, self.effort)

    def clues(self) -> Solution:
        """Return tiles that make the solution unique, or nothing if solutions are not counted."""
        return find_clues(self.figure.shape, self.solution) if self.solutions else ()

    def all_solutions(self) -> Iterator[Solution]:
        if self.solutions:
            covers = covers_of(self.figure.shape)
            for tiles in Sweep(covers).choices():
                yield from solutions(covers, tiles)


def solve_figure(figure: Figure) -> Puzzle:
    return _solved(figure.shape)._replace(figure=figure)


@lru_cache(maxsize=256)  # the studio asks for the same figures after every change
def _solved(shape: Shape) -> Puzzle:
    figure, triangles = Figure("", "", shape), len(shape)
    tiles = sizes.tiles_for(triangles)
    if tiles is None:
        reason = counted(
            "wrong area: it has {count} triangle, "
            "and needs an even number from {least} to {most}, two for each tile",
            "wrong area: it has {count} triangles, "
            "and needs an even number from {least} to {most}, two for each tile",
            triangles,
            least=2 * sizes.ANY[0],
            most=2 * sizes.ANY[-1],
        )
        odd = triangles % 2 and triangles // 2 in sizes.ANY
        return Puzzle(
            figure, None, reason=reason, bare=left_over(figure.shape) if odd else frozenset()
        )
    return (_counted if tiles in sizes.COUNTED else _searched)(figure, tiles)


def _counted(figure: Figure, tiles: int) -> Puzzle:
    there, back = from_both_ends(figure.shape)
    sweep = Sweep(there)
    cases: dict[str | None, Stock] = {None: TILES}
    without = None
    if tiles == sizes.ONE_SPARE:
        others = {name: tuple(tile for tile in TILES if tile != name) for name in TILES}
        without = {name: sweep.count(others[name]) for name in TILES}
        cases = {name: others[name] for name in TILES if without[name]}
    puzzle = Puzzle(figure, tiles, sweep.total(), without)
    if not puzzle.solutions:
        reason = Message(
            "no matching of the dots: rhombi can fill the shape, "
            "but wherever the tiles go, a red dot meets a black one"
        )
        return _uncovered(puzzle) or puzzle._replace(reason=reason)
    if tiles in sizes.SMALL:
        cases = {None: _good_choice(sweep.choices(), figure.shape)}
    covers = covers_of(figure.shape)
    return puzzle._replace(
        examples={case: solutions(covers, stock, 1)[0] for case, stock in cases.items()},
        effort=effort(sweep, back, any_nine=puzzle.any_nine) if tiles in sizes.GRADED else None,
    )


def _good_choice(choices: Mapping[Stock, int], shape: Shape) -> Stock:
    """Choose a set of tiles for a small figure, preferring balanced colours and many solutions."""

    def rank(stock: Stock) -> tuple[bool, int]:
        dots = "".join(stock)
        return abs(dots.count(RED) - dots.count(BLACK)) > 2, -choices[stock]

    ranked = sorted(choices, key=rank)
    best = ranked[: max(1, len(ranked) // 5)]
    return best[crc32("".join(shape_rows(shape)).encode()) % len(best)]


def _searched(figure: Figure, tiles: int) -> Puzzle:
    if uncovered := _uncovered(Puzzle(figure, tiles)):
        return uncovered
    if solution := search(figure.shape, sizes.stock_for(tiles)):
        return Puzzle(figure, tiles, None, examples={None: solution})
    reason = Message(
        "none found: rhombi can fill it, but the search found no matching of the dots, "
        "though there may be one"
    )
    return Puzzle(figure, tiles, None, reason=reason)


def _uncovered(puzzle: Puzzle) -> Puzzle | None:
    shape = puzzle.figure.shape
    if not (bare := left_over(shape)):
        return None
    up = sum(map(points_up, shape))
    down = len(shape) - up
    reason = Message("no cover: it cannot be covered by rhombi, whatever their dots")
    if up != down:
        reason = Message(
            "{up} triangles point up and {down} down, but every tile covers one of each, "
            "so it cannot be covered",
            up=up,
            down=down,
        )
    return puzzle._replace(reason=reason, bare=bare)
