"""A tournament: who sits where, and all the papers to run it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import Output, Part, Print
from rsprint.kit.printing import PAPER_ONE_SIDE
from rsprint.messages import Message, and_then

if TYPE_CHECKING:
    from rsprint.kit.project import Project


def _read(project: Project) -> tuple[str, ...]:
    from rsprint.kit.seats import checked_names

    names = checked_names(project.entrants(), project.settings, project.places, project.findings)
    project.will_print([project.settings.title, *names])
    return names


def _lay_out(project: Project, names: tuple[str, ...]) -> Output:
    from rsprint.kit.seats import repeats, seated, tables_data
    from rsprint.sheets.layout.frame import Frame
    from rsprint.sheets.tournament.document import tournament_document

    event = seated(names, project.settings)
    certified = names if project.settings.tournament.certificates == "all" else ()
    document = tournament_document(event, certified, project.sets(SETS_A_BOX), Frame(project.look))
    advice = and_then(PAPER_ONE_SIDE, repeats(event))
    return Output([Print(document, advice, true_size=False)], data={"tables": tables_data(event)})


PART = Part(
    name="tournament",
    about=Message("Seat a tournament, and make all its papers."),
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
    own_help={"title": Message("The tournament's name, for its papers.")},
    read=_read,
    lay_out=_lay_out,
    in_kit="no",
    about_data=Message("Also list each table of each round as JSON."),
)
