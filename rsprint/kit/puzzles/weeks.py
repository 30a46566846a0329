"""Shares puzzles out among the weeks of a series, with none twice, and numbers them through."""

from collections.abc import Sequence

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import LayoutError
from rsprint.kit.project import Project
from rsprint.kit.puzzles.selection import in_order, new_puzzles
from rsprint.messages import Message
from rsprint.settings.files.language import Words
from rsprint.settings.model import Tangram
from rsprint.sheets.layout.paging import batches
from rsprint.tangram.puzzle import Puzzle

Numbered = dict[int, Puzzle]


def is_series(wish: Tangram) -> bool:
    return bool(wish.week) and bool(wish.generate or wish.figures or not wish.word)


def of_weeks(
    word: list[Puzzle], named: list[Puzzle], wish: Tangram, project: Project, weeks: int = 1
) -> list[Numbered]:
    """The wish's week, and those that follow it. A word comes first, whole and in its order."""
    week = wish.week or 1
    if (week + weeks - 1) * (wish.generate or wish.count) > limits.SERIES:
        message = Message(
            "a series has at most {most:,} figures: ask for fewer weeks", most=limits.SERIES
        )
        raise LayoutError(message, "scores.weeks", "tangram.week")
    if wish.generate:
        new = batches(new_puzzles(wish, project.look.words, project.progress, weeks), wish.generate)
        lists = [in_order(each, wish) for each in new]
        if week == 1:
            lists[0] = word + in_order([*named, *new[0]], wish)
        elif word or named:
            message = Message("the chosen figures belong to week 1, and do not come again")
            project.note(message, "tangram.week")
        before = 0 if week == 1 else len(word + named) + (week - 1) * wish.generate
        return _numbered(lists, before)
    if not is_series(wish):
        return _numbered([word + in_order(named, wish)], 0)
    walk = [list(each) for each in batches(in_order(named, wish), wish.count)]
    walk[:1] = [word + (walk[0] if walk else [])]
    if (lacking := week + weeks - 1 - len(walk)) > 0:
        message = Message(
            "these figures end with week {last}, and later weeks have new ones", last=len(walk)
        )
        project.note(message, "tangram.week", "scores.weeks")
        more = replace(wish, generate=wish.count, week=1, tiles=None, kind=())
        new = batches(new_puzzles(more, project.look.words, project.progress, lacking), wish.count)
        walk += [in_order(each, wish) for each in new]
    return _numbered(walk, 0)[week - 1 :][:weeks]


def _numbered(weeks: Sequence[Sequence[Puzzle]], before: int) -> list[Numbered]:
    numbered = []
    for puzzles in weeks:
        numbered.append(dict(enumerate(puzzles, start=before + 1)))
        before += len(puzzles)
    return numbered


def week_note(wish: Tangram, words: Words) -> str:
    """What a sheet says of its series, so that next week's can be made to follow it."""
    count = wish.generate or wish.count
    return words("week_of", week=wish.week, count=count) if is_series(wish) else ""
