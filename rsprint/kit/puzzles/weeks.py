"""Distributes puzzles over the weeks of a series, without repeats and numbered throughout."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import LayoutError
from rsprint.kit.project import Project
from rsprint.kit.puzzles.selection import in_order, new_puzzles
from rsprint.messages import Message
from rsprint.settings.files.language import Words
from rsprint.settings.load import note_ineffective
from rsprint.settings.model import Tangram
from rsprint.sheets.layout.paging import batches
from rsprint.tangram import sizes
from rsprint.tangram.figure import Figure
from rsprint.tangram.puzzle import Puzzle
from rsprint.tangram.shape import canonical

Numbered = dict[int, Puzzle]


def as_series(tangram: Tangram, figures: Sequence[Figure], project: Project) -> Tangram:
    """Return the `tangram` settings adjusted for a weekly series, which has rising hints.

    If there are too few figures for a series, the week is removed, with a note.
    """
    if not tangram.week or tangram.generate:
        return tangram
    if len(figures) > tangram.count or not (tangram.figures or tangram.word):
        return replace(tangram, hints=tangram.hints or "rising")
    need = Message("more figures than a week holds")
    note_ineffective({"tangram.week": need, "scores.weeks": need}, project.places, project.findings)
    return replace(tangram, week=None)


def of_weeks(
    word: list[Puzzle], named: list[Puzzle], tangram: Tangram, project: Project, weeks: int = 1
) -> list[Numbered]:
    """Return the numbered puzzles of `weeks` weeks, starting at the week in the settings.

    The letters of a word come first in week 1, in their order.
    """
    last = (tangram.week or 1) + weeks - 1
    if last * (tangram.generate or tangram.count) > limits.SERIES:
        message = Message(
            "a series has at most {most:,} figures: ask for fewer weeks", most=limits.SERIES
        )
        raise LayoutError(message, "scores.weeks", "tangram.week")
    if tangram.generate:
        new = new_puzzles(tangram, project.look.words, project.progress, range(1, last + 1))
        first, *later = batches(new, tangram.generate)
        series = [in_order(each, tangram) for each in ([*named, *first], *later)]
        if last > weeks and (word or named):
            message = Message("the chosen figures belong to week 1, and do not come again")
            project.note(message, "tangram.week")
    elif tangram.week:
        series = _walk(in_order(named, tangram), last, tangram, project)
    else:
        series = [in_order(named, tangram)]
    series[0] = word + series[0]
    numbers = count(1)
    return [{next(numbers): puzzle for puzzle in week} for week in series][-weeks:]


def _walk(
    puzzles: list[Puzzle], last: int, tangram: Tangram, project: Project
) -> list[list[Puzzle]]:
    """Split the puzzles into weeks up to `last`, generating new ones when they run out."""
    series = batches(puzzles, tangram.count)[:last]
    if len(series) < last:
        message = Message(
            "these figures end with week {last}, and later weeks have new ones", last=len(series)
        )
        project.note(message, "tangram.week", "scores.weeks")
        largest = max((puzzle.tiles or 0 for puzzle in puzzles), default=sizes.WHOLE_SET)
        tiles = min(max(largest, sizes.GENERATED[0]), sizes.GENERATED[-1])
        more = replace(tangram, generate=tangram.count, tiles=tiles)
        known = {canonical(puzzle.figure.shape) for puzzle in puzzles}
        weeks = range(1, 1 + last - len(series))
        new = new_puzzles(more, project.look.words, project.progress, weeks, known)
        series += [in_order(each, tangram) for each in batches(new, tangram.count)]
    return list(map(list, series))


def week_label(tangram: Tangram, words: Words) -> str:
    """Return the week's label for a child's sheet, or an empty text outside a series."""
    return words("week", week=tangram.week) if tangram.week else ""


def week_note(tangram: Tangram, words: Words) -> str:
    """Return the solutions' label with the week and its count, or "" outside a series."""
    each_week = tangram.generate or tangram.count
    return words("week_of", week=tangram.week, count=each_week) if tangram.week else ""
