"""Times the solver and the generator against OR-Tools CP-SAT, on the same figures in one run."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from ortools.sat.python import cp_model

from rsprint.game.lattice import Cell, neighbours, points_up, rhombus
from rsprint.game.tile import COLOURINGS, RED, tile_name
from rsprint.settings.files.figure import figure_text
from rsprint.tangram.covers import covers_of
from rsprint.tangram.figure import Figure
from rsprint.tangram.generator import generate_puzzles
from rsprint.tangram.places import places_in
from rsprint.tangram.puzzle import solve_figure
from rsprint.tangram.shape import Shape, at_origin, poses
from rsprint.tangram.solver import Sweep

FIGURES = 100
COMMAND_RUNS = 5
LEAST_SPEED_UP, LEAST_FOR_THE_COMMAND = 40, 30


def random_figure(random: Random) -> Shape:
    """Return a random connected shape of ten rhombi, which therefore has a cover."""
    cells: list[Cell] = [(0, 0), (0, 1)]
    while len(cells) < 20:
        first = random.choice(neighbours(random.choice(cells)))
        second = random.choice(neighbours(first))
        if first not in cells and second not in cells:
            cells += [first, second]
    return at_origin(cells)


def count_with_cp_sat(shape: Shape) -> int:
    """Count a shape's solutions with the CP-SAT solver."""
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


def count(shape: Shape) -> int:
    return Sweep(covers_of(shape)).total()


def solve(shape: Shape) -> int:
    """Solve and grade a shape with rsprint, and return its number of solutions."""
    return solve_figure(Figure("", "", shape)).solutions or 0


def timed(work: Callable[[], int]) -> tuple[int, float]:
    start = perf_counter()
    return work(), perf_counter() - start


def command_seconds(shapes: list[Shape]) -> float:
    """Return the seconds that `rsprint figures solve --json` takes for files of these shapes."""
    with TemporaryDirectory() as folder:
        for number, shape in enumerate(shapes):
            Path(folder, f"{number}.yaml").write_text(figure_text(Figure("", "a", shape, "shape")))
        line = [sys.executable, "-m", "rsprint", "figures", "solve", folder, "--json"]
        lines, seconds = timed(
            lambda: len(subprocess.run(line, capture_output=True).stdout.splitlines())
        )
    if lines != len(shapes) + 2:
        raise SystemExit("the command failed")
    return seconds


def main() -> int:
    random = Random(1)
    shapes = [random_figure(random) for _ in range(FIGURES)]
    seconds = dict.fromkeys((count_with_cp_sat, count, solve), 0.0)
    ten_poses = [pose for shape in shapes for pose in poses(shape)[:10]]  # a repeat is remembered
    commands = []
    for number, shape in enumerate(shapes):  # in turns, since a machine's speed drifts
        if number % (FIGURES // COMMAND_RUNS) == 0:
            commands.append((command_seconds(ten_poses) / 10, command_seconds(shapes)))
        counts = set()
        for method in seconds:
            places_in.cache_clear()  # so that solving gains nothing from the count before it
            found, took = timed(partial(method, shape))
            counts.add(found)
            seconds[method] += took
        if len(counts) > 1:
            print(f"counts differ: {counts} for {sorted(shape)}")
            return 1
    theirs = seconds[count_with_cp_sat]
    _, generating = timed(lambda: len(list(islice(generate_puzzles(1, str), FIGURES))))
    each, whole = map(median, zip(*commands, strict=True))
    rows = [
        ("rsprint counts them", seconds[count], LEAST_SPEED_UP),
        ("solves and grades them", seconds[solve], LEAST_SPEED_UP),
        ("the command, in ten poses, each", each, LEAST_FOR_THE_COMMAND),
        ("the command, with its start-up", whole, 0),
        (f"generates and grades {FIGURES}", generating, 1),
    ]
    print(f"{f'CP-SAT counts {FIGURES} figures':36}{theirs:7.3f} s")
    for name, ours, least in rows:
        missed = "  MISSED" if theirs / ours < least else ""
        print(f"{name:36}{ours:7.3f} s {theirs / ours:5.0f} times as fast{missed}")
    return int(any(theirs / ours < least for _, ours, least in rows))


if __name__ == "__main__":
    sys.exit(main())
