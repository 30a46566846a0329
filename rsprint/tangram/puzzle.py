"""A named figure, and everything that the solver knows about it."""

from collections.abc import Mapping
from typing import NamedTuple

from rsprint.game.lattice import points_up
from rsprint.game.tile import TILES, Laid
from rsprint.tangram.clues import find_clues
from rsprint.tangram.grade import effort, grade_of
from rsprint.tangram.shape import Shape
from rsprint.tangram.solver import Sweep, covers_of, tile_count


class Figure(NamedTuple):
    id: str
    name: str
    shape: Shape
    kind: str = ""
    turn: float = 0


class Puzzle(NamedTuple):
    figure: Figure
    tiles: int | None
    solutions: int = 0
    without: Mapping[str, int] | None = None  # nine tiles: solutions for each tile left out
    examples: Mapping[str | None, tuple[Laid, ...]] = {}  # one solution for each tile left out
    effort: int = 0
    reason: str | None = None  # why there is no solution

    @property
    def any_nine(self) -> bool:
        return self.without is not None and all(self.without.values())

    @property
    def grade(self) -> int | None:
        return grade_of(self.effort) if self.solutions else None

    @property
    def left_out(self) -> str | None:
        return next(iter(self.examples), None)

    @property
    def solution(self) -> tuple[Laid, ...]:
        return self.examples.get(self.left_out, ())

    def clues(self) -> tuple[Laid, ...]:
        return find_clues(self.figure.shape, self.solution) if self.solutions else ()


def solve_figure(figure: Figure) -> Puzzle:
    shape = figure.shape
    tiles = tile_count(shape)
    if tiles is None:
        reason = f"wrong area: it has {len(shape)} triangles, and needs 20, or 18 for nine tiles"
        return Puzzle(figure, None, reason=reason)
    covers = covers_of(shape)
    sweep = Sweep(covers)
    without = sweep.without() if tiles < len(TILES) else None
    puzzle = Puzzle(figure, tiles, sweep.total(), without)
    if not puzzle.solutions:
        return puzzle._replace(reason=_why_not(shape, coverable=bool(covers.layers[-1])))
    cases: list[str | None] = [name for name in TILES if without[name]] if without else [None]
    return puzzle._replace(
        examples={left_out: sweep.solution(left_out) for left_out in cases},
        effort=effort(shape, any_nine=puzzle.any_nine),
    )


def _why_not(shape: Shape, *, coverable: bool) -> str:
    up = sum(map(points_up, shape))
    down = len(shape) - up
    if up != down:
        return f"{up} triangles point up and {down} down, but every tile covers one of each"
    if not coverable:
        return "no cover: rhombi cannot fill it, whatever their dots"
    return "no matching of the dots: rhombi can fill it, but never with equal dots meeting"
