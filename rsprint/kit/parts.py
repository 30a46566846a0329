"""The parts of the kit. Each reads what it needs, and gives back the step that lays it out.

Reading comes first for all parts, so that every fault is reported at once. The sheets are
imported late: a run pays only for the parts that it makes.
"""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import Any, NamedTuple

from rsprint.draw.cutting import CutSheet
from rsprint.draw.scene import Document
from rsprint.kit.progress import Progress
from rsprint.kit.project import Project
from rsprint.settings.sets import SETS_A_BOX, tile_sets

_TILE_ADVICE = {
    "duplex-long": "card, both sides, flip on the long edge",
    "duplex-short": "card, both sides, flip on the short edge",
    "manual": "card, one side; then turn the sheets and print tiles-backs.pdf",
    "fold": "one side; fold and glue",
    "separate": "one side; glue on board",
    "none": "card, one side",
}
_LEAST_COMFORTABLE_SHARE = 0.7  # of the column widths that a template asks for


class Part(NamedTuple):
    documents: Sequence[tuple[Document, str]]  # each with how to print it
    cuts: Sequence[CutSheet] = ()
    faces: Sequence[dict[str, Any]] = ()


Layout = Callable[[], Part]


def _tiles(project: Project, progress: Progress) -> Layout:
    from rsprint.sheets.tiles.cuts import cut_sheets
    from rsprint.sheets.tiles.packing import plan_sheets
    from rsprint.sheets.tiles.pages import TileSheets

    settings = project.settings
    sets = tile_sets(settings, settings.set_count)
    project.will_print(tile_set.name for tile_set in sets)
    if "dxf" in settings.tiles.cut and not find_spec("ezdxf"):
        message = "DXF needs the ezdxf package: run 'pip install ezdxf', or cut from svg"
        project.findings.fault(project.place_of("tiles.cut"), message)

    def layout() -> Part:
        plan = plan_sheets(settings)
        sheets = TileSheets(settings, plan, sets, project.look)
        advice = _TILE_ADVICE[settings.tiles.backs], "on the backs of those sheets, arrows alike"
        return Part(
            list(zip(sheets.documents(), advice, strict=False)),
            cut_sheets(plan, settings.tiles) if settings.tiles.cut else (),
            [face.as_data() for face in sheets.faces()],
        )

    return layout


def _tangram(project: Project, progress: Progress) -> Layout:
    from rsprint.kit import selection
    from rsprint.sheets.tangram.cards import Entry
    from rsprint.sheets.tangram.challenges import challenges_document
    from rsprint.sheets.tangram.mats import mats_document
    from rsprint.sheets.tangram.solutions import solutions_document

    look = project.look
    wish = selection.settled(project.settings.tangram, project.places)
    figures = selection.named_figures(wish, look.words, project.findings)
    project.will_print(text for figure in figures for text in (figure.name, figure.id))

    def layout() -> Part:
        puzzles = selection.book_of(figures, wish, look.words, progress)
        entries = [
            Entry(number, puzzle, puzzle.clues() if wish.hints == "clues" else ())
            for number, puzzle in enumerate(progress(puzzles, len(puzzles), "Hints"), start=1)
        ]
        documents = [
            (challenges_document(entries, wish, look), "paper"),
            (solutions_document(entries, look), "paper; keep them apart from the challenges"),
        ]
        if wish.mats:
            mats = mats_document(entries, wish.hints, project.settings.tiles.side, look)
            documents.append((mats, "paper, one side"))
        return Part(documents)

    return layout


def _scores(project: Project, progress: Progress) -> Layout:
    from rsprint.settings.template import load_table
    from rsprint.sheets.scores.pad import score_pad

    settings, findings = project.settings, project.findings
    table = load_table(settings, project.look.words, findings)
    if table:
        project.will_print(table.texts())
        if "scores.entrants" in project.places and not table.lists_entrants:
            message = "scores.entrants has no effect without a template such as tournament"
            findings.note(project.place_of("scores.entrants"), message)

    def layout() -> Part:
        assert table is not None  # a faulty template has stopped the run
        pad = score_pad(table, settings.scores, tile_sets(settings, SETS_A_BOX), project.look)
        if pad.column_share < _LEAST_COMFORTABLE_SHARE:
            message = (
                "the score sheet's columns are narrow: a larger size leaves more room to write"
            )
            findings.note(project.place_of("scores.size"), message)
        cutting = f"; cut each page into {pad.per_page}" if pad.per_page > 1 else ""
        return Part([(pad.document, f"paper, one side{cutting}")])

    return layout


def _rules(project: Project, progress: Progress) -> Layout:
    from rsprint.sheets.rules import rules_document

    sets = tile_sets(project.settings, SETS_A_BOX)
    return lambda: Part([(rules_document(sets, project.look), _both_sides("long"))])


def _box(project: Project, progress: Progress) -> Layout:
    from rsprint.sheets.box.pages import box_document

    settings = project.settings
    sets = tile_sets(settings, settings.set_count)
    return lambda: Part([(box_document(settings, sets, project.look), "card, one side")])


def _calibrate(project: Project, progress: Progress) -> Layout:
    from rsprint.sheets.tiles.calibration import calibration_document
    from rsprint.sheets.tiles.packing import plan_sheets

    def layout() -> Part:
        document = calibration_document(
            project.settings, plan_sheets(project.settings), project.look
        )
        by_hand = "paper; print page 1, turn the sheet, print page 2"
        return Part([(document, _both_sides(document.duplex) if document.duplex else by_hand)])

    return layout


def _both_sides(edge: str) -> str:
    return f"paper, both sides, flip on the {edge} edge"


PARTS: dict[str, Callable[[Project, Progress], Layout]] = {
    "tiles": _tiles,
    "tangram": _tangram,
    "scores": _scores,
    "rules": _rules,
    "box": _box,
    "calibrate": _calibrate,
}
WHOLE_KIT = ("tiles", "tangram", "scores", "rules", "box")
