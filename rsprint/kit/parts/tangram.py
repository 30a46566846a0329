"""The puzzle book: challenges, solutions, growing hints and mats."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.entries import Choice
    from rsprint.kit.project import Project
    from rsprint.settings.gift import Gift


def _read(project: Project) -> tuple[Choice, Gift]:
    from rsprint.kit.entries import read_choice

    return read_choice(project), project.gift()


def _lay_out(project: Project, chosen: tuple[Choice, Gift]) -> Output:
    from rsprint.draw.scene import Bookmark
    from rsprint.kit.entries import numbered
    from rsprint.sheets.frame import Frame
    from rsprint.sheets.tangram.challenges import challenge_pages, per_page, step_pages
    from rsprint.sheets.tangram.cover import cover_pages
    from rsprint.sheets.tangram.mats import mats_document
    from rsprint.sheets.tangram.solutions import solution_pages

    choice, gift = chosen
    wish, look = choice.wish, project.look
    entries, frame = numbered(choice, project), Frame(look)
    if (fitting := per_page(wish, frame)) < min(wish.per_page, len(entries)):
        message = f"{wish.per_page} challenges a page would be too small on {look.paper.name}"
        where = project.place_of("tangram.per_page", "paper")
        project.findings.note(where, f"{message}, so a page holds {fitting}")
    cover = cover_pages(entries, wish, gift, frame) if wish.cover else []
    title = wish.title or look.words("challenges")
    pages, bookmarks = challenge_pages(entries, wish, title, frame, len(cover) + 1)
    bookmarks = [Bookmark(look.words("how_to_play"), 0)] * wish.cover + bookmarks
    challenges = look.document("challenges", "challenges", cover + pages, bookmarks)
    key = look.document("solutions", "solutions", *solution_pages(entries, wish.solutions, frame))
    apart = "paper; keep them apart from the challenges"
    prints = [Print(challenges, "paper", true_size=False), Print(key, apart, true_size=False)]
    if wish.steps:
        steps = look.document("steps", "steps", *step_pages(entries, wish, frame))
        prints.append(Print(steps, apart, true_size=False))
    if wish.mats:
        mats = mats_document(entries, project.settings.tiles.side, look)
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
        "tangram.week",
        "tangram.word",
        "tangram.title",
        "tangram.cover",
        "tangram.order",
        "tangram.per_page",
        "tangram.hints",
        "tangram.name_line",
        "tangram.mats",
        "tangram.steps",
        "tangram.solutions",
    ),
    read=_read,
    lay_out=_lay_out,
    in_kit="always",
)
