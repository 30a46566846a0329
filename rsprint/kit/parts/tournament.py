"""A tournament: who sits where, and all the papers to run it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.project import Project


def _read(project: Project) -> tuple[str, ...]:
    from rsprint.kit.seats import read_names

    names = read_names(project)
    project.will_print([project.settings.title, *names])
    return names


def _lay_out(project: Project, names: tuple[str, ...]) -> Output:
    from rsprint.draw.scene import Bookmark, Page
    from rsprint.kit.seats import repeats, seated, tables_data
    from rsprint.sheets.frame import Frame
    from rsprint.sheets.tournament.certificates import entrant_pages, winner_pages
    from rsprint.sheets.tournament.games import game_pages
    from rsprint.sheets.tournament.slips import slip_pages
    from rsprint.sheets.tournament.standings import standings_pages
    from rsprint.sheets.tournament.table_cards import table_card_pages
    from rsprint.sheets.tournament.wall import wall_pages

    event, look, frame = seated(names, project), project.look, Frame(project.look)
    sections = {
        "plan": wall_pages(event, frame),
        "slips": slip_pages(event, frame),
        "score_sheets": game_pages(event, project.sets(SETS_A_BOX), frame),
        "table_cards": table_card_pages(event, frame),
        "standings": standings_pages(event, frame),
        "certificates": winner_pages(event, frame),
    }
    if project.settings.tournament.certificates == "all":
        sections["certificates"] += entrant_pages(event, names, frame)
    pages: list[Page] = []
    bookmarks = []
    for key, section in sections.items():
        bookmarks.append(Bookmark(look.words(f"tournament_{key}"), len(pages)))
        pages += section
    document = look.document("tournament", "tournament_sheet", pages, bookmarks)
    advice = f"paper, one side; {repeats(event)}"
    return Output([Print(document, advice, true_size=False)], data={"tables": tables_data(event)})


PART = Part(
    name="tournament",
    about="Seat a tournament, and make all its papers.",
    options=(
        "scores.entrants",
        "scores.column",
        "scores.sheet",
        "tournament.rounds",
        "tournament.table_size",
        "tournament.seed",
        "tournament.certificates",
        "title",
    ),
    read=_read,
    lay_out=_lay_out,
    in_kit="no",
    about_data="Also list each table of each round as JSON.",
)
