"""The `scores` part: lays out a pad of score sheets, with its cover and guide."""

from functools import partial
from typing import NamedTuple

from rsprint import limits
from rsprint.game.tile import SETS_A_BOX
from rsprint.inputs.pictures.picture import Picture, load_picture
from rsprint.kit.conditions import has_chosen_figures
from rsprint.kit.part import CARD_ONE_SIDE, PAPER_BOTH_SIDES, PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.puzzles.entries import ChosenFigures, chosen_weeks, read_choice
from rsprint.messages import ByFrontEnd, Choice, Message, Setting, and_then, one_of
from rsprint.settings.files.table import Row, ScoreTable
from rsprint.settings.files.unfolding import load_table
from rsprint.settings.load import note_ineffective
from rsprint.settings.model import Scores
from rsprint.sheets.layout.marks import cut_up_page
from rsprint.sheets.layout.steps import AssemblyStep
from rsprint.sheets.scores.cover import cover_document
from rsprint.sheets.scores.guide import pad_guide
from rsprint.sheets.scores.pad import Pad, pad_look, printer_reach, score_pad

_MOST_A_WEEK = 24  # more puzzles are likely meant for several weeks
_LEAST_COMFORTABLE_SHARE = 0.6  # of the column widths that a template asks for


class _Contents(NamedTuple):
    table: ScoreTable
    figures: ChosenFigures | None
    cover_picture: Picture | None


def read(project: Project) -> _Contents | None:
    settings, scores = project.settings, project.settings.scores
    table = load_table(
        settings, project.places, project.entrants, project.look.words, project.findings
    )
    if table is None:
        return None
    project.will_print(table.texts())
    # A settings file may list them for the tournament alone.
    asked = project.place_of("scores.entrants").origin == "option"
    if asked and not (table.lists_entrants or table.owners):
        project.note(_no_use_for_entrants(table, scores), "scores.entrants")
    names = {player.name for player in settings.pad_players} - {""}
    if project.place_of("players").origin == "option" and names and names.isdisjoint(table.texts()):
        project.note(Message("the score sheet has no place for the players' names"), "players")
    if scores.rows and scores.rows < len(table.rows) and not table.has_numbered_rows:
        message = Message(
            "all {count} rows have a name, and so all are printed", count=len(table.rows)
        )
        if not all(row.text for row in table.rows):
            message = Message(
                "the template lists its {count} rows, and all are printed", count=len(table.rows)
            )
        project.note(message, "scores.rows")
    is_chosen = scores.weeks > 1 or has_chosen_figures(settings.tangram)
    shows_figures = table.lists_puzzles or (table.waits_for_figures and is_chosen)
    if scores.weeks > 1 and not shows_figures:
        need = Choice("scores.template", "progress")
        note_ineffective({"scores.weeks": need}, project.places, project.findings)
    choice = read_choice(project, series=scores.weeks > 1) if shows_figures else None
    if choice and (choice.tangram.generate or 0) > _MOST_A_WEEK and scores.weeks == 1:
        message = Message(
            "the chart numbers these as one book: for six weeks of 6 figures, {advice}",
            advice=ByFrontEnd(
                Message("write --generate 6 --weeks 6"),
                Message(
                    "enter 6 for {first} and for {second}",
                    first=Setting("tangram.generate"),
                    second=Setting("scores.weeks"),
                ),
            ),
        )
        project.note(message, "tangram.generate")
    picture = settings.picture if scores.cover else None
    return _Contents(
        table,
        choice,
        load_picture(picture, Setting("picture"), project.findings) if picture else None,
    )


def _no_use_for_entrants(table: ScoreTable, scores: Scores) -> Message:
    """Return the note that this score sheet ignores --entrants, with the options that use it."""
    ways = [
        Message("add --each for a sheet for everyone"),
        Message("add --template tournament for a row for everyone"),
    ]
    entrants = scores.entrants
    if table.lists_players and isinstance(entrants, tuple) and len(entrants) <= limits.PLAYERS:
        option = f'--players "{",".join(entrants)}"'
        ways.insert(0, Message("write {option} to put their names on it", option=option))
    return Message("this sheet has no use for entrants: {advice}", advice=one_of(ways))


def _with_puzzles(table: ScoreTable, choice: ChosenFigures, project: Project) -> ScoreTable:
    scores = project.settings.scores
    weeks = chosen_weeks(choice, project, scores.weeks)
    puzzles = [(str(number), puzzle) for week in weeks for number, puzzle in week.items()]
    if table.waits_for_figures:
        rows = [Row(puzzle.figure.name, icon=puzzle) for _, puzzle in puzzles]
        table = table.with_figures(rows, len(table.rows))
    return table.with_puzzles(puzzles)


def lay_out(project: Project, contents: _Contents | None) -> Output:
    assert contents is not None  # a faulty template has stopped the run
    table, scores = contents.table, project.settings.scores
    if contents.figures:
        table = _with_puzzles(table, contents.figures, project)
    look = pad_look(table, project.look)
    pad = score_pad(table, scores, project.sets(SETS_A_BOX), look)
    _note_crowding(pad, project)
    _note_unmarked_cuts(pad, project)
    per_page, edge = len(pad.imposition.slots), pad.document.duplex
    advice, steps = PAPER_BOTH_SIDES[edge] if edge else PAPER_ONE_SIDE, []
    if per_page > 1:
        advice = and_then(advice, Message("cut each page into {count}", count=per_page))
        aspect = pad.imposition.width / pad.imposition.height
        picture = partial(cut_up_page, pad.imposition.grid, look=look, aspect=aspect)
        text = look.words("step_two_sided_sheets" if edge else "step_pad", count=per_page)
        tools = "scissors" if edge else "scissors stapler"
        steps = [AssemblyStep("score_sheet", text, picture, tools, minutes=5)]
    prints = [Print(pad.document, advice, per_page > 1, one_sided=not edge, has_ruler=False)]
    if scores.cover:
        cover = cover_document(table, pad, contents.cover_picture, scores, look)
        prints.append(Print(cover, CARD_ONE_SIDE, per_page > 1, "card", True, has_ruler=False))
    if scores.cover or edge:
        guide = pad_guide(pad, table.title or look.words("score_sheet"), scores, look)
        prints.append(Print(guide, Message("how to cut, stack and glue the pad"), False, "screen"))
    values_in_force = {
        "scores.copies": pad.copies,
        "scores.rows": "" if table.has_numbered_rows else len(table.rows),
        "scores.title": table.title,
        "scores.plain": table.plain,
    }
    return Output(
        prints,
        steps=steps,
        values_in_force=values_in_force
        | ({"players": table.usual_players} if table.usual_players else {}),
    )


def _note_crowding(pad: Pad, project: Project) -> None:
    plan, notes = pad.plan, []
    left_out = [
        *plan.left_out,
        *([Message("the optional parts")] if pad.lacks_optional_parts else []),
    ]
    if plan.sheet_count > 1:
        notes.append(
            Message(
                "the score table is split over {count} sheets: "
                "for fewer, take a larger size or fewer {what}",
                count=plan.sheet_count,
                what=Message("columns") if len(plan.bands) > 1 else Message("rows"),
            )
        )
    notes += [
        Message("the score sheet has no room for {what}: a larger size leaves more room", what=what)
        for what in left_out
    ]
    if plan.column_share < _LEAST_COMFORTABLE_SHARE:
        notes.append(
            Message("the score sheet's columns are narrow: a larger size leaves more room to write")
        )
    for note in notes:
        project.note(note, "scores.size", "scores.template")


def _note_unmarked_cuts(pad: Pad, project: Project) -> None:
    reach = printer_reach(pad.imposition, project.look)
    for side, width in pad.imposition.unmarked_strips(reach).items():
        message = Message(
            "the outer cuts lie in the margin and have no ticks: "
            "for the exact size, trim {width} mm off {edges}",
            width=round(width),
            edges=Message("the top and the bottom") if side == "top" else Message("both sides"),
        )
        project.note(message, "scores.size")
