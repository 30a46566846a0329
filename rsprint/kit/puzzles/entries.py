"""The numbered puzzles that a run prints, for every part that holds some."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint import limits
from rsprint.draw.geometry import Rect
from rsprint.errors import LayoutError
from rsprint.inputs.typed import Typed
from rsprint.kit.project import Project
from rsprint.kit.puzzles import library, selection
from rsprint.kit.puzzles.references import find_figures
from rsprint.messages import ByFrontEnd, Listing, Message, Setting
from rsprint.settings.model import Hints, Tangram
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.puzzle.starter import fits
from rsprint.tangram import hints, sizes
from rsprint.tangram.figure import Figure
from rsprint.tangram.hints import Hint
from rsprint.tangram.puzzle import Puzzle


class ChosenFigures(NamedTuple):
    wish: Tangram
    word: list[Figure]
    figures: list[Figure]


def read_choice(project: Project) -> ChosenFigures:
    words, findings = project.look.words, project.findings
    wish = selection.settled(project.settings.tangram, project.places)
    word = selection.spelled_figures(wish, words, findings)
    figures = selection.named_figures(wish, project.places, words, findings)
    project.will_print([wish.title, *_texts_of(word + figures)])
    return ChosenFigures(wish, word, figures)


def numbered(choice: ChosenFigures, project: Project) -> list[Entry]:
    """Numbered on from the weeks before."""
    wish, word, figures = choice
    puzzles = selection.book_of(word, figures, wish, project.look.words, project.progress)
    first = 1 + ((wish.week - 1) * len(puzzles) if wish.generate else 0)
    if wish.hints == "clues" and any(puzzle.solutions is None for puzzle in puzzles):
        message = Message(
            "clues cannot be proved above {most} tiles: those show outlines", most=sizes.COUNTED[-1]
        )
        project.note(message, "tangram.hints")
    if wish.solutions == "all" and wish.hints != "clues":
        _check_how_many(puzzles)
    steps = project.progress(puzzles, len(puzzles), Message("Hints"))
    return [_entry(str(number), puzzle, wish.hints) for number, puzzle in enumerate(steps, first)]


def _entry(label: str, puzzle: Puzzle, kind: Hints) -> Entry:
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
    """The named first puzzles, or else `every` second one, which spans all sizes."""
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
                "'{figure}' is no first puzzle of {sizes} tiles: {advice}",
                figure=figure.in_messages,
                sizes=sizes.spoken(sizes.SMALL),
                advice=advice,
            )
            project.fault(message, "starter.figures")
    project.will_print(_texts_of(figures))
    return figures


def first_puzzles(
    figures: Sequence[Figure], area: Rect, page: str, project: Project
) -> list[Puzzle]:
    """The first puzzles that fit the area at true size. A note names the others."""
    side, puzzles = project.settings.tiles.side, selection.solved(figures, project.progress)
    selection.require_solutions(puzzles)
    fitting = [puzzle for puzzle in puzzles if fits(puzzle, side, area)]
    if len(fitting) < len(puzzles):
        message = Message(
            "first puzzles: with tiles of {side} mm, {page} has no room for {figures}: "
            "take larger paper or smaller tiles",
            side=side,
            page=page,
            figures=Listing([each.figure.in_messages for each in puzzles if each not in fitting]),
        )
        project.note(message, "starter.figures", "tiles.side", "book.size", "paper")
    return fitting


def _texts_of(figures: Sequence[Figure]) -> list[str]:
    return [text for figure in figures for text in (figure.name, figure.id)]
