"""Request handlers for the figure editor: solve, repair, open and save a drawn figure."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import NoSolutionError, Where, input_error
from rsprint.game.lattice import ROW, Cell
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.kit.puzzles.references import find_figures
from rsprint.messages import Message
from rsprint.settings.files.details import usual_size
from rsprint.settings.files.figure import PALETTE, colour_name, figure_text, read_figure
from rsprint.settings.values import parse_colour
from rsprint.sheets.puzzle.entry import Entry
from rsprint.studio.calls.requests import Call
from rsprint.studio.editors import form, gallery, pictures
from rsprint.studio.project import things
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
    """A figure as the editor sends it.

    Details are in tile sides from the board's corner.
    """

    cells: Annotated[list[tuple[_Index, _Index]], Meta(min_length=1)]
    details: Annotated[list[_Detail], Meta(max_length=limits.DETAILS)] = []
    name: str = ""
    kind: str = "shape"
    turn: float = 0
    author: str = ""
    colour: Annotated[str, Meta(pattern=f"^(|#[0-9a-f]{{6}}|{'|'.join(PALETTE)})$")] = ""
    replaces: str = ""  # the version of the file that it was opened from
    joins_book: bool = False  # that of the open job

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
        figure = Figure("", self.name.strip(), shape, self.kind, self.turn, details, self.author)
        return figure._replace(colour=self.colour and parse_colour(self.colour))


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
    """Return the solvable shapes that are nearest to the drawn one, in the board's coordinates."""
    return {"shapes": [sorted(shape) for shape in repairs(frozenset(call.json(_Drawing).cells))]}


def opened(call: Call) -> dict[str, Any]:
    """Load a figure by file name or id, and return it in the form that the editor uses."""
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
        "colour": colour_name(figure.colour),
        "replaces": replaces,
    }


def check_name(name: str, call: Call) -> None:
    """Raise InputError if a figure's name is empty or has letters that cannot be printed."""
    if not name.strip():
        raise input_error(Where(), Message("give the figure a name"))
    project = call.job.project()
    project.findings.problems.clear()  # the job's other faults do not matter here
    project.will_print([name])
    if project.findings.problems and not any(map(str.isalnum, name)):
        raise input_error(Where(), Message("this name cannot be printed: write it with letters"))
    project.findings.stop_if_faulty()


def keep(call: Call) -> dict[str, Any]:
    """Save a drawn figure as a project file, and add it to the open job's book if requested."""
    drawing, job = call.json(_Drawing), call.job
    figure = drawing.figure
    check_name(figure.name, call)
    if reason := solve_figure(figure).reason:
        raise NoSolutionError(reason)
    data, project = figure_text(figure).encode(), job.project()
    findings = Findings(Uploads({"figure.yaml": data}))
    read_figure(Path("figure.yaml"), Where(), project.look.words, findings)
    findings.stop_if_faulty()
    with call.draft.lock:
        if name := things.current_name(call.draft, drawing.replaces):
            call.ask_about_others(name)
            call.change({name: data})
            return form.state(call)
        name = things.free_name(call.draft, things.named_after(figure.name, "figure"), data)
        files = {name: data}
        if drawing.joins_book:
            chosen = [*map(str, gallery.references_in(project, gallery.BOOK)), name]
            files |= job.with_values({gallery.BOOK: list(dict.fromkeys(chosen))})
        call.change(files)
    return form.state(call)
