"""The `tournament` part: lays out the seating and all papers, and writes the workbook."""

from functools import partial

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.tournament.seats import Entered, read_entered, repeats, seated, tables_data
from rsprint.kit.tournament.workbook import WORKBOOK, workbook_bytes
from rsprint.messages import ByFrontEnd, Listing, Message, and_then, counted
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import cut_up_page
from rsprint.sheets.layout.steps import AssemblyStep
from rsprint.sheets.tournament.document import tournament_document
from rsprint.sheets.tournament.papers import Papers, all_papers, changed_papers

CHANGES = "tournament-changes"


def read(project: Project) -> Entered:
    entered = read_entered(project.settings, project.places, project.look.words, project.findings)
    project.will_print([project.settings.title, *entered.texts()])
    return entered


def lay_out(project: Project, entered: Entered) -> Output:
    tournament = seated(entered, project.settings, project.places, project.findings)
    event, words = tournament.event, project.look.words
    document = partial(
        tournament_document,
        event,
        for_all=project.settings.tournament.certificates == "all",
        are_named=any(entered.names),
        sets=project.sets(SETS_A_BOX),
        frame=Frame(project.look),
    )
    advice = and_then(PAPER_ONE_SIDE, repeats(event))
    prints = [
        Print(document("tournament", all_papers(event)), advice, true_size=False, one_sided=True)
    ]
    if changed := changed_papers(event):
        project.note(_about_new_papers(changed, event.seating_mark), "tournament.results")
        prints.append(Print(document(CHANGES, changed), PAPER_ONE_SIDE, False, one_sided=True))
    cutting = partial(cut_up_page, (2, 3), look=project.look)
    return Output(
        prints,
        [(WORKBOOK, workbook_bytes(tournament, words))],
        {"tables": tables_data(event)},
        {WORKBOOK: bool(event.points)},
        [
            AssemblyStep(
                "tournament_sheet", words("step_tournament"), cutting, "scissors pencil", 15
            )
        ],
        values_in_force={
            "tournament.rounds": len(event.rounds),
            "tournament.table_size": event.table_size,
            "tournament.seed": tournament.seed,
            "title": event.title,
            "language": words.code,
        },
    )


def _about_new_papers(papers: Papers, mark: str) -> Message:
    return counted(
        "round {rounds} has changed seats: use only papers with the mark {mark}. "
        "If you have not printed those yet, they are in {file}",
        "rounds {rounds} have changed seats: use only papers with the mark {mark}. "
        "If you have not printed those yet, they are in {file}",
        len(papers.rounds),
        rounds=Listing([index + 1 for index in papers.rounds]),
        mark=mark,
        file=ByFrontEnd(CHANGES, Message("the changed papers")),
    )
