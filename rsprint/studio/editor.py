"""A figure that is being drawn: what the solver says of it, and its way into the book."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import NoSolutionError, Where
from rsprint.game.lattice import ROW, Cell
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.kit.puzzles.references import find_figures
from rsprint.settings.files.details import usual_size
from rsprint.settings.files.figure import figure_text, read_figure
from rsprint.sheets.puzzle.entry import Entry
from rsprint.studio import editing, form, gallery, pictures, things
from rsprint.studio.requests import Call
from rsprint.tangram.figure import Detail, Figure, Form, fault_of
from rsprint.tangram.grade import GRADES
from rsprint.tangram.puzzle import solve_figure
from rsprint.tangram.repairs import repairs
from rsprint.tangram.shape import at_origin, top_left

_Index = Annotated[int, Meta(ge=0, lt=limits.SHAPE_SIZE)]
_Place = Annotated[float, Meta(ge=-1, le=limits.SHAPE_SIZE)]


class _Detail(Struct):
    form: Form
    points: Annotated[
        list[tuple[_Place, _Place]], Meta(min_length=1, max_length=limits.DETAIL_POINTS)
    ]
    size: Annotated[float, Meta(ge=0, le=3)] = 0  # 0 is the usual one
    light: bool = False


class _Drawing(Struct):
    """Details are in tile sides from the corner of the board, wherever the shape lies on it."""

    cells: Annotated[list[tuple[_Index, _Index]], Meta(min_length=1)]
    details: Annotated[list[_Detail], Meta(max_length=limits.DETAILS)] = []
    name: str = ""
    kind: str = "shape"
    turn: float = 0
    author: str = ""
    replaces: str = ""  # the version of the file that it was opened from

    @property
    def figure(self) -> Figure:
        corner = _corner_of(self.cells)
        details = tuple(
            Detail(
                each.form,
                tuple(complex(*point) - corner for point in each.points),
                each.size or usual_size(each.form),
                each.light,
            )
            for each in self.details
        )
        shape = at_origin(self.cells)
        return Figure("", self.name.strip(), shape, self.kind, self.turn, details, self.author)


def _corner_of(cells: Iterable[Cell]) -> complex:
    top, left = top_left(cells)
    return complex(left / 2, top * ROW)


def verdict(call: Call) -> dict[str, Any]:
    drawing = call.json(_Drawing)
    puzzle = solve_figure(drawing.figure)
    if puzzle.reason:
        # Moving to the origin keeps the cells' order.
        as_drawn = dict(zip(sorted(puzzle.figure.shape), sorted(set(drawing.cells)), strict=True))
        bare = [as_drawn[cell] for cell in puzzle.bare]
        return {"tiles": puzzle.tiles, "message": puzzle.reason, "bare": bare}
    faults = [fault_of(each, puzzle.figure.shape) for each in puzzle.figure.details]
    return {
        "detail_faults": faults,
        "picture": pictures.challenge(puzzle).decode(),
        "tiles": puzzle.tiles,
        "sets": puzzle.sets,
        "solutions": puzzle.solutions,
        "any_nine": puzzle.any_nine,
        "level": Entry("", puzzle).level_name(pictures.sample(language=call.language).look),
        "grade": puzzle.grade,
        "grades": len(GRADES),
        "code": puzzle.code,
        "solution": pictures.solution(puzzle).decode(),
    }


def nearest(call: Call) -> dict[str, Any]:
    """The nearest shapes that can be solved, each where the drawing lies."""
    return {"shapes": [sorted(shape) for shape in repairs(frozenset(call.json(_Drawing).cells))]}


def opened(call: Call) -> dict[str, Any]:
    """The figure that a file's name or a code stands for, to draw on."""
    reference = Typed(call.value("entry").strip()).at(Where(origin="file"))
    words = pictures.sample(language=call.language).look.words
    findings = Findings(call.draft.folder())
    figures = find_figures([reference], words, findings)
    findings.stop_if_faulty()
    figure = figures[0]
    # A file that holds more than a drawing gives is left as it is, and the drawing is a new one.
    as_drawn = figure_text(figure).encode()
    is_ours = reference in things.things_in(call.draft) and call.draft.file(reference) == as_drawn
    replaces = things.version_of(call.draft, reference) if is_ours else ""
    corner = _corner_of(figure.shape)
    details = [
        each._asdict() | {"points": [((p + corner).real, (p + corner).imag) for p in each.points]}
        for each in figure.details
    ]
    return {
        "cells": sorted(figure.shape),
        "details": details,
        "name": figure.name,
        "kind": figure.kind,
        "turn": figure.turn,
        "author": figure.author,
        "replaces": replaces,
    }


def add_to_book(call: Call) -> dict[str, Any]:
    drawing, project = call.json(_Drawing), gallery.project_of(call)
    figure = drawing.figure
    if reason := solve_figure(figure).reason:
        raise NoSolutionError(reason)
    data = figure_text(figure).encode()
    findings = Findings(Uploads({"figure.yaml": data}))
    read_figure(Path("figure.yaml"), Where(), project.look.words, findings)
    findings.stop_if_faulty()
    with call.draft.lock:
        if name := things.still_there(call.draft, drawing.replaces):
            call.draft.change({}, {name: data})
        else:
            name = things.free_name(call.draft, things.named_after(figure.name, "figure"), data)
            chosen = [*map(str, gallery.references_in(project, gallery.BOOK)), name]
            editing.apply(call.draft, {gallery.BOOK: list(dict.fromkeys(chosen))}, {name: data})
    return form.state(call.draft)
