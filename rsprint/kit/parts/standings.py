"""The `standings` part: lays out a tournament's or season's ranking, and its certificates."""

from rsprint.kit.part import PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.tournament.standings import Ranked, read_ranking, standings_data
from rsprint.messages import Listing, and_then
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.tournament.document import standings_document

_MOST_LISTED = 3


def read(project: Project) -> Ranked | None:
    ranked = read_ranking(project.settings, project.places, project.look.words, project.findings)
    project.will_print([project.settings.title, *(ranked.ranking.names if ranked else ())])
    return ranked


def lay_out(project: Project, ranked: Ranked | None) -> Output:
    assert ranked is not None  # faulty results have stopped the run
    for_all = project.settings.tournament.certificates == "all"
    document = standings_document(ranked.ranking, Frame(project.look), for_all=for_all)
    advice = PAPER_ONE_SIDE
    if ranked.lacking:
        advice = and_then(advice, Listing(ranked.lacking, _MOST_LISTED, "; "))
    data = {"standings": standings_data(ranked.ranking)}
    return Output([Print(document, advice, true_size=False)], data=data)
