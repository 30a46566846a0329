"""A tournament's standings after any round, and its certificates after the last."""

from rsprint.kit.part import PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.tournament.standings import read_played, standings_data
from rsprint.messages import Message, and_then
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.tournament.document import standings_document
from rsprint.sheets.tournament.event import Event


def read(project: Project) -> Event | None:
    entrants = project.entrants() if "scores.entrants" in project.places else ()
    names = () if isinstance(entrants, int) else entrants
    event = read_played(project.settings, names, project.look.words, project.findings)
    project.will_print([project.settings.title, *(event.names if event else ())])
    return event


def lay_out(project: Project, event: Event | None) -> Output:
    assert event is not None  # faulty results have stopped the run
    wish = project.settings.tournament
    # A list may hold the played rounds alone, and then only the settings know that more will come.
    is_ours = event.table_size > 0
    planned = wish.rounds if "tournament.rounds" in project.places and not is_ours else 0
    is_over = event.is_over and event.played >= planned
    document = standings_document(
        event, Frame(project.look), is_over=is_over, for_all=wish.certificates == "all"
    )
    advice = PAPER_ONE_SIDE
    if not is_over:
        advice = and_then(advice, Message("certificates come once the last round has its points"))
    return Output(
        [Print(document, advice, true_size=False)], data={"standings": standings_data(event)}
    )
