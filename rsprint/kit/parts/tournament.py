"""A tournament: who sits where, all the papers to run it, and a workbook for its points."""

from functools import partial

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.tournament.seats import Entered, read_entered, repeats, seated, tables_data
from rsprint.kit.tournament.workbook import WORKBOOK, loses_nothing, workbook_bytes
from rsprint.messages import Listing, Message, and_then, by_front_end, counted
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import cut_up_page
from rsprint.sheets.layout.steps import Handiwork
from rsprint.sheets.tournament.document import tournament_document
from rsprint.sheets.tournament.papers import Papers, all_papers, changed_papers


def read(project: Project) -> Entered:
    entered = read_entered(
        project.entrants, project.settings, project.places, project.look.words, project.findings
    )
    project.will_print([project.settings.title, *entered.texts()])
    return entered


def lay_out(project: Project, entered: Entered) -> Output:
    before, event = seated(entered, project.settings, project.places, project.findings)
    words, frame = project.look.words, Frame(project.look)
    document = partial(
        tournament_document,
        event,
        for_all=project.settings.tournament.certificates == "all",
        are_named=any(entered.names) or entered.results is not None,
        sets=project.sets(SETS_A_BOX),
        frame=frame,
    )
    advice = and_then(PAPER_ONE_SIDE, repeats(event))
    prints = [
        Print(document("tournament", all_papers(event)), advice, true_size=False, one_sided=True)
    ]
    if before and any(changed := changed_papers(before, event)):
        project.note(_to_print_again(changed), "tournament.results")
        prints.append(
            Print(document("tournament-changes", changed), PAPER_ONE_SIDE, False, one_sided=True)
        )
    elif before:
        project.note(Message("no paper has changed: print nothing again"), "tournament.results")
    return Output(
        prints,
        [(WORKBOOK, workbook_bytes(event, words))],
        {"tables": tables_data(event)},
        {WORKBOOK: partial(loses_nothing, event, entered.results, words)},
        [
            Handiwork(
                "tournament_sheet",
                words("step_tournament"),
                partial(cut_up_page, (2, 3), look=project.look),
                "scissors pencil",
            )
        ],
        took={"tournament.rounds": len(event.rounds), "tournament.table_size": event.table_size},
    )


def _to_print_again(papers: Papers) -> Message:
    rounds = Listing([index + 1 for index in papers.rounds])
    slips, games, cards = len(papers.slips), len(papers.games), len(papers.tables)
    told = {
        counted(
            "the plan of round {rounds}",
            "the plans of rounds {rounds}",
            len(papers.rounds),
            rounds=rounds,
        ): papers.rounds,
        counted("{count} slip", "{count} slips", slips): slips,
        counted("{count} score sheet", "{count} score sheets", games): games,
        counted("{count} table card", "{count} table cards", cards): cards,
        Message("the standings"): papers.standings,
    }
    listed = Listing([message for message, has_changed in told.items() if has_changed], joint="; ")
    return by_front_end(
        Message("print only tournament-changes again, which has {papers}", papers=listed),
        Message("these papers have changed: {papers}", papers=listed),
    )
