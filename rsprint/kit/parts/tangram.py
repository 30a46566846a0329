"""The puzzle book: challenges, solutions and mats."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.settings.model import Tangram
    from rsprint.tangram.figure import Figure


def _read(project: Project) -> tuple[Tangram, list[Figure]]:
    from rsprint.kit import selection

    wish = selection.settled(project.settings.tangram, project.places)
    figures = selection.named_figures(wish, project.places, project.look.words, project.findings)
    project.will_print(text for figure in figures for text in (figure.name, figure.id))
    return wish, figures


def _lay_out(project: Project, chosen: tuple[Tangram, list[Figure]]) -> Output:
    from rsprint.kit import selection
    from rsprint.sheets.frame import Frame
    from rsprint.sheets.tangram.cards import Entry
    from rsprint.sheets.tangram.challenges import card_places, challenges_document
    from rsprint.sheets.tangram.mats import mats_document
    from rsprint.sheets.tangram.solutions import solutions_document

    (wish, figures), look, progress = chosen, project.look, project.progress
    puzzles = selection.book_of((), figures, wish, look.words, progress)
    entries = [
        Entry(number, puzzle, puzzle.clues() if wish.hints == "clues" else ())
        for number, puzzle in enumerate(progress(puzzles, len(puzzles), "Hints"), start=1)
    ]
    frame = Frame(look)
    per_page = len(card_places(wish, frame))
    if per_page < min(wish.per_page, len(entries)):
        message = f"{wish.per_page} challenges a page would be too small on {look.paper.name}"
        where = project.place_of("tangram.per_page", "paper")
        project.findings.note(where, f"{message}, so a page holds {per_page}")
    apart = "paper; keep them apart from the challenges"
    prints = [
        Print(challenges_document(entries, wish, frame), "paper", true_size=False),
        Print(solutions_document(entries, frame), apart, true_size=False),
    ]
    if wish.mats:
        mats = mats_document(entries, wish.hints, project.settings.tiles.side, look)
        prints.append(Print(mats, "paper, one side", true_size=True))
    return Output(prints)


PART = Part(
    name="tangram",
    about="Make the Tangram challenges and their solutions.",
    options=(
        "tangram.figures",
        "tangram.grade",
        "tangram.kind",
        "tangram.tiles",
        "tangram.generate",
        "tangram.seed",
        "tangram.per_page",
        "tangram.hints",
        "tangram.name_line",
        "tangram.mats",
    ),
    read=_read,
    lay_out=_lay_out,
    in_kit="always",
)
