"""Chooses and numbers the puzzles that a part prints, with their hints."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import LayoutError
from rsprint.inputs.typed import Typed
from rsprint.kit.project import Project
from rsprint.kit.puzzles import library, selection
from rsprint.kit.puzzles.references import find_figures
from rsprint.kit.puzzles.weeks import Numbered, as_series, of_weeks
from rsprint.messages import ByFrontEnd, Message, Setting
from rsprint.settings.model import Hints, Tangram
from rsprint.sheets.puzzle.entry import Entry
from rsprint.tangram import hints, sizes
from rsprint.tangram.figure import Figure
from rsprint.tangram.hints import Hint
from rsprint.tangram.puzzle import Puzzle


class ChosenFigures(NamedTuple):
    tangram: Tangram
    word: list[Figure]
    figures: list[Figure]


def read_choice(project: Project, *, series: bool = False) -> ChosenFigures:
    """Load the figures that the `tangram` settings choose.

    With `series`, the week defaults to 1.
    """
    words, findings = project.look.words, project.findings
    tangram = selection.with_options_first(project.settings.tangram, project.places)
    if series:
        tangram = replace(tangram, week=tangram.week or 1)
    word = selection.spelled_figures(tangram, words, findings)
    figures = selection.named_figures(tangram, project.places, words, findings)
    project.will_print([tangram.title, tangram.word, *_texts_of(word + figures)])
    return ChosenFigures(as_series(tangram, figures, project), word, figures)


def chosen_weeks(choice: ChosenFigures, project: Project, weeks: int = 1) -> list[Numbered]:
    tangram, word, figures = choice
    named = selection.wanted_puzzles(figures, tangram, project.progress)
    return of_weeks(selection.solved(word, project.progress), named, tangram, project, weeks)


def numbered(choice: ChosenFigures, project: Project) -> list[Entry]:
    """Return the chosen puzzles with their hints, numbered on from the earlier weeks."""
    tangram, (puzzles,) = choice.tangram, chosen_weeks(choice, project)
    if tangram.hints == "clues" and any(puzzle.solutions is None for puzzle in puzzles.values()):
        message = Message(
            "clues work only for figures of up to {most} tiles: larger ones show outlines instead",
            most=sizes.COUNTED[-1],
        )
        project.note(message, "tangram.hints")
    if tangram.solutions == "all" and tangram.hints != "clues":
        _check_how_many(list(puzzles.values()))
    steps = project.progress(puzzles.items(), len(puzzles), Message("Hints"))
    letters = len(choice.word) if 1 in puzzles else 0  # a word opens the first week
    return [
        _entry(str(number), puzzle, tangram.hints)._replace(in_word=number <= letters)
        for number, puzzle in steps
    ]


def _entry(label: str, puzzle: Puzzle, kind: Hints | None) -> Entry:
    if kind == "rising":
        return Entry(label, puzzle, hints.by_grade(puzzle))
    if kind == "clues" and (clues := puzzle.clues()):
        return Entry(label, puzzle, Hint(clues), clues)
    outlined = kind in ("outlines", "clues")
    return Entry(label, puzzle, hints.outlines(puzzle) if outlined else Hint(grid=kind == "grid"))


def _check_how_many(puzzles: Sequence[Puzzle]) -> None:
    if (count := sum(puzzle.solutions or 1 for puzzle in puzzles)) > limits.PRINTED_SOLUTIONS:
        message = Message(
            "{count:,} solutions are more than the limit of {most:,}: "
            "choose fewer figures, or one solution each",
            count=count,
            most=limits.PRINTED_SOLUTIONS,
        )
        raise LayoutError(message, "tangram.solutions")


def read_first_figures(project: Project, every: int = 2) -> list[Figure]:
    """Load the figures for the first puzzles: those in the settings, or else bundled ones.

    Of the bundled ones, it takes one in `every`, so that all sizes occur.
    """
    references = project.settings.starter.figures or [
        Typed(path.stem) for path in library.collection("starter")[::every]
    ]
    figures = list(dict.fromkeys(find_figures(references, project.look.words, project.findings)))
    for figure in figures:
        if len(figure.shape) > 2 * sizes.SMALL[-1]:
            advice = ByFrontEnd(
                Message("print it with 'rsprint tangram --mats'"),
                Message("print it as a challenge, with {setting}", setting=Setting("tangram.mats")),
            )
            message = Message(
                "'{figure}' is too large for a first puzzle, which has {sizes} tiles: {advice}",
                figure=figure.in_messages,
                sizes=sizes.range_in_words(sizes.SMALL),
                advice=advice,
            )
            project.fault(message, "starter.figures")
    project.will_print(_texts_of(figures))
    return figures


def first_puzzles(figures: Sequence[Figure], project: Project) -> list[Puzzle]:
    """Solve the figures and return them sorted from small to large.

    Raises NoSolutionError if one has no solution.
    """
    puzzles = selection.solved(figures, project.progress)
    selection.require_solutions(puzzles)
    return sorted(puzzles, key=lambda puzzle: puzzle.ease)


def _texts_of(figures: Sequence[Figure]) -> list[str]:
    return [text for figure in figures for text in (figure.name, figure.author)]
