"""Returns puzzles as plain data, for the `figures` commands and the Python API."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import Where, input_error
from rsprint.game.tile import Laid
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import Typed
from rsprint.kit.puzzles import library, selection
from rsprint.kit.puzzles.data import tiles_data
from rsprint.kit.request import Progress, without_progress
from rsprint.messages import Message
from rsprint.settings.files.language import load_words
from rsprint.settings.load import Override, settings_from
from rsprint.tangram import sizes
from rsprint.tangram.puzzle import Puzzle
from rsprint.tangram.repairs import repairs
from rsprint.tangram.shape import Shape, shape_rows, top_left


def find_puzzles(
    overrides: Sequence[Override], findings: Findings, progress: Progress = without_progress
) -> list[Puzzle]:
    """Return the puzzles that the settings name or generate, or else the library's.

    Figures without a solution are included.
    """
    settings, places = settings_from(overrides, findings)
    words, tangram = load_words(settings.language, findings), settings.tangram
    if not (tangram.figures or tangram.generate):
        tangram = replace(tangram, figures=(Typed(library.collection_for(tangram.tiles)),))
    figures = selection.named_figures(tangram, places, words, findings)
    findings.stop_if_faulty()
    named = [p for p in selection.solved(figures, progress) if selection.is_wanted(p, tangram)]
    week = tangram.week or 1
    return named + selection.new_puzzles(tangram, words, progress, range(week, week + 1))


def puzzle_data(
    puzzle: Puzzle, *, clues: bool, every_solution: bool = False, repair: bool = False
) -> dict[str, Any]:
    figure = puzzle.figure
    data: dict[str, Any] = {
        "id": str(figure.id),
        "name": str(figure.name),
        "author": str(figure.author) or None,
        "kind": figure.kind.replace("_", "-") or None,
        "shape": shape_rows(figure.shape),
        "tiles": puzzle.tiles,
        "sets": puzzle.sets,
        "solutions": puzzle.solutions,
        "any_nine": puzzle.any_nine,
        "grade": puzzle.grade,
        "effort": puzzle.effort,
        "code": puzzle.code,
        "solution": _tiles_data(puzzle.solution, figure.shape) or None,
        "reason": puzzle.reason and str(puzzle.reason),
    }
    if puzzle.without is not None:
        data |= {"solutions_without": dict(puzzle.without), "left_out": puzzle.left_out}
    if clues:
        data["clues"] = _tiles_data(puzzle.clues(), figure.shape) if puzzle.solutions else None
    if repair:
        data["repairs"] = list(map(shape_rows, repairs(figure.shape))) if puzzle.reason else []
    if every_solution:
        data["all_solutions"] = _every_solution(puzzle)
    return data


def _every_solution(puzzle: Puzzle) -> list[list[dict[str, Any]]] | None:
    if puzzle.tiles not in sizes.COUNTED:
        return None
    if (puzzle.solutions or 0) > limits.LISTED_SOLUTIONS:
        message = Message(
            "{figure} has {count:,} solutions, and the limit for listing them is {most:,}: "
            "ask for one solution only",
            figure=puzzle.figure.in_messages,
            count=puzzle.solutions,
            most=limits.LISTED_SOLUTIONS,
        )
        raise input_error(Where(), message)
    return [_tiles_data(solution, puzzle.figure.shape) for solution in puzzle.all_solutions()]


def _tiles_data(tiles: Iterable[Laid], shape: Shape) -> list[dict[str, Any]]:
    top, left = top_left(shape)
    return tiles_data(tiles, (left, top))
