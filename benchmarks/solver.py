"""Times the solver and the generator against OR-Tools CP-SAT, on the same figures in one run."""

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from time import perf_counter
from typing import Any

from ortools.sat.python import cp_model

from rsprint.game.lattice import Cell, neighbours, points_up, rhombus
from rsprint.game.tile import COLOURINGS, RED, tile_name
from rsprint.tangram.generator import generate_puzzles
from rsprint.tangram.shape import Shape, at_origin
from rsprint.tangram.solver import count_solutions

FIGURES = 100
LEAST_SPEED_UP = 40


def random_figure(random: Random) -> Shape:
    """Ten rhombi, each laid beside the earlier ones. So there is always a cover to colour."""
    cells: list[Cell] = [(0, 0), (0, 1)]
    while len(cells) < 20:
        first = random.choice(neighbours(random.choice(cells)))
        second = random.choice(neighbours(first))
        if first not in cells and second not in cells:
            cells += [first, second]
    return at_origin(cells)


def count_with_cp_sat(shape: Shape) -> int:
    """One variable for each place and colouring of a tile, and one for each point's colour."""
    model = cp_model.CpModel()
    is_red: dict[object, Any] = defaultdict(lambda: model.new_bool_var(""))
    exactly_one: dict[object, list[Any]] = defaultdict(list)
    for up in filter(points_up, sorted(shape)):
        for down in (cell for cell in neighbours(up) if cell in shape):
            for dots in COLOURINGS:
                laid = model.new_bool_var("")
                for thing in (up, down, tile_name(dots)):
                    exactly_one[thing].append(laid)
                for point, dot in zip(rhombus(up, down), dots, strict=True):
                    model.add_implication(laid, is_red[point] if dot == RED else ~is_red[point])
    for choices in exactly_one.values():
        model.add_exactly_one(choices)

    class Counter(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]
        count = 0

        def on_solution_callback(self) -> None:
            self.count += 1

    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, counter)
    return counter.count


def timed(work: Callable[[], int]) -> tuple[int, float]:
    start = perf_counter()
    return work(), perf_counter() - start


def main() -> int:
    random = Random(1)
    ours = theirs = 0.0
    # In turns, so that a machine whose speed drifts treats both alike.
    for shape in (random_figure(random) for _ in range(FIGURES)):
        count, seconds = timed(partial(count_solutions, shape))
        expected, their_seconds = timed(partial(count_with_cp_sat, shape))
        if count != expected:
            print(f"counts differ: {count} and {expected} for {sorted(shape)}")
            return 1
        ours, theirs = ours + seconds, theirs + their_seconds
    _, generating = timed(lambda: len(list(islice(generate_puzzles(1, str), FIGURES))))
    share = generating / theirs
    print(f"CP-SAT counts {FIGURES} figures   {theirs:7.3f} s")
    print(f"rsprint counts them         {ours:7.3f} s   {theirs / ours:.0f} times as fast")
    print(f"rsprint generates {FIGURES}       {generating:7.3f} s   {share:.3f} of CP-SAT")
    return int(theirs / ours < LEAST_SPEED_UP or generating > theirs)


if __name__ == "__main__":
    sys.exit(main())
