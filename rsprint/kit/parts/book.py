"""The `book` part: lays out the puzzles as a book to fold and staple."""

from itertools import groupby, islice
from typing import NamedTuple

from msgspec.structs import replace

from rsprint.errors import LayoutError
from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.conditions import has_first_puzzles
from rsprint.kit.part import PAPER_BOTH_SIDES, PAPER_ONE_SIDE, Output, Print, turned_by_hand
from rsprint.kit.project import Project
from rsprint.kit.puzzles.entries import (
    ChosenFigures,
    first_puzzles,
    numbered,
    read_choice,
    read_first_figures,
)
from rsprint.kit.puzzles.weeks import week_label
from rsprint.messages import Choice, Message, and_then
from rsprint.settings.gift import Gift
from rsprint.sheets.book.binding import book_steps, guide_document, print_documents
from rsprint.sheets.book.contents import book_frame, book_pages, true_size_area
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.puzzle.mats import mats_document
from rsprint.sheets.puzzle.starter import fits
from rsprint.tangram.figure import Figure
from rsprint.tangram.puzzle import Puzzle

_PER_PAGE = 4  # unless the settings say otherwise
_FIRST_SIZES = (2, 3, 4, 4, 5, 6, 7, 8)  # in tiles
_LEAST_BODY = 70, 85
_THICKEST = 64  # pages: more will not lie flat, nor take a household stapler


class _Contents(NamedTuple):
    first: list[Figure]
    choice: ChosenFigures
    gift: Gift


def read(project: Project) -> _Contents:
    settings, choice = project.settings, read_choice(project)
    wanted = has_first_puzzles(settings, choice.tangram)
    return _Contents(read_first_figures(project, every=1) if wanted else [], choice, project.gift())


def lay_out(project: Project, contents: _Contents) -> Output:
    settings, look, tangram = project.settings, project.look, contents.choice.tangram
    size, duplex = settings.book.size, settings.book.duplex
    frame = book_frame(size, look)
    if frame.body.width < _LEAST_BODY[0] or frame.body.height < _LEAST_BODY[1]:
        message = Message(
            "a {size} of {paper} is too small for a book: take larger paper or a smaller margin",
            size=Choice("book.size", size),
            paper=look.paper.name,
        )
        raise LayoutError(message, "book.size", "margin")
    tangram = replace(
        tangram, per_page=tangram.per_page or _PER_PAGE, hints=tangram.hints or "rising"
    )
    entries = numbered(contents.choice._replace(tangram=tangram), project)
    later = {entry.puzzle.figure.shape for entry in entries}
    first = _first([each for each in contents.first if each.shape not in later], frame, project)
    frame = frame.with_aside(tangram.title, week_label(tangram, look.words))
    sets = project.sets(SETS_A_BOX)
    pages, bookmarks = book_pages(first, entries, tangram, settings, contents.gift, sets, frame)
    if len(pages) > _THICKEST:
        message = Message(
            "the book has {count} pages, and more than {most} are hard to staple: make two books",
            count=len(pages),
            most=_THICKEST,
        )
        project.note(message, "tangram.figures")
    by_hand = turned_by_hand(PAPER_ONE_SIDE, "book-print-backs.pdf")
    advice = (
        by_hand
        if duplex == "manual"
        else and_then(PAPER_BOTH_SIDES[duplex], Message("fold and staple"))
    )
    sheets = zip(
        print_documents(pages, settings, look), (advice, Message("on their backs")), strict=False
    )
    prints = [
        Print(
            look.document("book", "book", pages, bookmarks),
            Message("to read on screen"),
            true_size=False,
            stock="screen",
        ),
        *(
            Print(
                *each,
                true_size=True,
                is_backs=bool(index),
                has_ruler=bool(first),
                needs_both_sides=True,
            )
            for index, each in enumerate(sheets)
        ),
        Print(guide_document(settings, look), Message("how to print and bind it"), true_size=False),
    ]
    if tangram.mats:
        mats = replace(mats_document(entries, settings.tiles.side, look), name="book-mats")
        prints.append(Print(mats, PAPER_ONE_SIDE, true_size=True, one_sided=True))
    values_in_force = {
        "tangram.per_page": tangram.per_page,
        "tangram.hints": tangram.hints,
        "book.first_puzzles": bool(contents.first),
    }
    return Output(prints, steps=book_steps(size, look), values_in_force=values_in_force)


def _first(figures: list[Figure], frame: Frame, project: Project) -> list[Puzzle]:
    """Return the book's first puzzles: those that the user named, or a few of each size.

    Puzzles that fit the page at true size are preferred.
    """
    puzzles, side = first_puzzles(figures, project), project.settings.tiles.side
    if project.settings.starter.figures:
        return puzzles
    area = true_size_area(frame)
    puzzles.sort(key=lambda puzzle: (puzzle.tiles, not fits(puzzle, side, area)))
    by_size = groupby(puzzles, lambda puzzle: puzzle.tiles)
    return [each for tiles, own in by_size for each in islice(own, _FIRST_SIZES.count(tiles))]
