"""A tournament: who sits where, and all the papers to run it."""

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.seats import checked_names, repeats, seated, tables_data
from rsprint.messages import and_then
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.tournament.document import tournament_document


def read(project: Project) -> tuple[str, ...]:
    names = checked_names(project.entrants(), project.settings, project.places, project.findings)
    project.will_print([project.settings.title, *names])
    return names


def lay_out(project: Project, names: tuple[str, ...]) -> Output:
    event = seated(names, project.settings)
    certified = names if project.settings.tournament.certificates == "all" else ()
    document = tournament_document(event, certified, project.sets(SETS_A_BOX), Frame(project.look))
    advice = and_then(PAPER_ONE_SIDE, repeats(event))
    return Output([Print(document, advice, true_size=False)], data={"tables": tables_data(event)})
