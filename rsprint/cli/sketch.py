"""Draws a figure and its solution in the terminal, in plain ASCII."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest

from rsprint.cli.console import help_text, translated
from rsprint.game.lattice import Cell, Point
from rsprint.tangram.puzzle import Puzzle
from rsprint.tangram.repairs import MOST_CHANGES, repairs
from rsprint.tangram.shape import Shape, shape_rows, sides, top_left
from rsprint.tangram.solutions import Solution

_WIDEST = 78

_Marks = dict[tuple[int, int], str]  # by line and column


def sketch(puzzle: Puzzle, every: bool) -> str:
    shape = puzzle.figure.shape
    lines = _lines(_outlined(shape, dict.fromkeys(puzzle.bare, "X")), shape)
    if puzzle.bare:
        lines += ["", help_text("X: left bare, however many tiles are laid")]
    solutions = puzzle.all_solutions() if every and puzzle.solutions else [puzzle.solution]
    if puzzle.solution:
        first, *others = (_lines(_solved(solution), shape) for solution in solutions)
        lines = _beside(lines, first) + [line for other in others for line in ("", *other)]
        lines += ["", help_text("R: red dots meet here. B: black ones.")]
    if puzzle.code:
        lines.append(
            help_text("To share its shape: rsprint tangram --figures {code}", code=puzzle.code)
        )
    return "\n".join(
        [*lines, translated(puzzle.reason), *_repairs(shape)] if puzzle.reason else lines
    )


def _repairs(shape: Shape) -> list[str]:
    found = repairs(shape)
    if not found:
        return ["", help_text("No repair was found within {most} triangles.", most=MOST_CHANGES)]
    lines = ["", help_text("These can be solved. #: add this triangle. o: take it away.")]
    for repair in found:
        changes = dict.fromkeys(repair - shape, "#") | dict.fromkeys(shape - repair, "o")
        rows = ["shape: |", *(f"  {row}" for row in shape_rows(repair))]
        lines += ["", *_lines(_outlined(repair, changes), shape | repair), "", *rows]
    return lines


def _outlined(shape: Shape, marked: Mapping[Cell, str]) -> _Marks:
    """Return the characters that draw a shape's outline, with a dot or mark in each triangle."""
    inside = dict.fromkeys(shape, ".") | dict(marked)
    middles = {(2 * row + 1, 2 * column + 2): mark for (row, column), mark in inside.items()}
    return _edges(sides(shape, inner=False)) | middles


def _solved(solution: Solution) -> _Marks:
    marks = _edges((tile.corners[i - 1], tile.corners[i]) for tile in solution for i in range(4))
    for tile in solution:
        marks |= {(2 * y, 2 * x): dot for (x, y), dot in zip(*tile, strict=True)}
    return marks


def _edges(edges: Iterable[tuple[Point, Point]]) -> _Marks:
    marks: _Marks = {}
    for (x, y), (to_x, to_y) in edges:
        marks[2 * y, 2 * x] = marks[2 * to_y, 2 * to_x] = "+"
        if y == to_y:
            marks |= {(2 * y, x + to_x + step): "-" for step in (-1, 0, 1)}
        else:
            marks[y + to_y, x + to_x] = "\\" if (to_x - x) * (to_y - y) > 0 else "/"
    return marks


def _lines(marks: _Marks, shape: Shape) -> list[str]:
    top, left = top_left(shape)
    bottom, right = map(max, zip(*marks, strict=True))
    return [
        "".join(marks.get((line, column), " ") for column in range(2 * left, right + 1)).rstrip()
        for line in range(2 * top, bottom + 1)
    ]


def _beside(first: list[str], second: list[str]) -> list[str]:
    """Return the lines of two sketches side by side, or one below the other if too wide."""
    width = max(map(len, first)) + 6
    if 2 * width > _WIDEST:
        return [*first, "", *second]
    return [a.ljust(width) + b for a, b in zip_longest(first, second, fillvalue="")]
