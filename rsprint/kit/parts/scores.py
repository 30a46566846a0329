"""A pad of score sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import Output, Part, Print

if TYPE_CHECKING:
    from rsprint.kit.entries import Choice
    from rsprint.kit.project import Project
    from rsprint.settings.template import Table


_LEAST_COMFORTABLE_SHARE = 0.7  # of the column widths that a template asks for


def _read(project: Project) -> tuple[Table | None, Choice | None]:
    from rsprint.settings.template import load_table

    table = load_table(project.settings, project.entrants, project.look.words, project.findings)
    if table:
        project.will_print(table.texts())
        # A file may list them for the tournament alone.
        asked = project.place_of("scores.entrants").origin == "option"
        if asked and not (table.lists_entrants or table.owners):
            message = (
                "scores.entrants has no effect without scores.each or a template that lists them"
            )
            project.findings.note(project.place_of("scores.entrants"), message)
    if table and table.lists_puzzles:
        from rsprint.kit.entries import read_choice

        return table, read_choice(project)
    return table, None


def _with_puzzles(table: Table, choice: Choice, project: Project) -> Table:
    from msgspec.structs import replace

    from rsprint.kit.entries import numbered

    bare = choice._replace(wish=replace(choice.wish, hints="silhouette", solutions="one"))
    return table.with_puzzles([(entry.label, entry.puzzle) for entry in numbered(bare, project)])


def _lay_out(project: Project, read: tuple[Table | None, Choice | None]) -> Output:
    from rsprint.sheets.scores.pad import score_pad

    table, choice = read
    assert table is not None  # a faulty template has stopped the run
    if choice:
        table = _with_puzzles(table, choice, project)
    pad = score_pad(table, project.settings.scores, project.sets(SETS_A_BOX), project.look)
    where = project.place_of("scores.size", "scores.template")
    if (sheets := pad.plan.sheet_count) > 1:
        message = f"the score table is split over {sheets} sheets"
        fewer = "columns" if len(pad.plan.bands) > 1 else "rows"
        project.findings.note(where, f"{message}: for fewer, take a larger size or fewer {fewer}")
    for what in pad.plan.left_out:
        message = f"the score sheet has no room for {what}"
        project.findings.note(where, f"{message}: a larger size leaves more room")
    if pad.plan.column_share < _LEAST_COMFORTABLE_SHARE:
        message = "the score sheet's columns are narrow: a larger size leaves more room to write"
        project.findings.note(project.place_of("scores.size"), message)
    cutting = f"; cut each page into {pad.per_page}" if pad.per_page > 1 else ""
    return Output([Print(pad.document, f"paper, one side{cutting}", true_size=bool(cutting))])


PART = Part(
    name="scores",
    about="Make a pad of score sheets.",
    options=(
        "players",
        "scores.template",
        "scores.size",
        "scores.copies",
        "scores.numbered",
        "scores.entrants",
        "scores.column",
        "scores.sheet",
        "scores.each",
        "scores.title",
        "scores.logo",
        "tangram.figures",
        "tangram.grade",
        "tangram.kind",
        "tangram.tiles",
        "tangram.generate",
        "tangram.seed",
        "tangram.week",
        "tangram.word",
        "tangram.order",
    ),
    read=_read,
    lay_out=_lay_out,
    in_kit="always",
)
