"""A figure that is being drawn: what the solver says of it, and its way into the book."""

import re
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import NoSolutionError, Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.settings.files.figure import figure_text, read_figure
from rsprint.sheets.puzzle.entry import Entry
from rsprint.studio import form, gallery, pictures
from rsprint.studio.requests import Call
from rsprint.tangram.figure import Figure
from rsprint.tangram.grade import GRADES
from rsprint.tangram.puzzle import solve_figure
from rsprint.tangram.shape import at_origin

_Index = Annotated[int, Meta(ge=0, lt=limits.SHAPE_SIZE)]


class _Drawing(Struct):
    cells: Annotated[list[tuple[_Index, _Index]], Meta(min_length=1)]
    name: str = ""

    @property
    def figure(self) -> Figure:
        return Figure("", self.name.strip(), at_origin(self.cells), "shape")


def verdict(call: Call) -> dict[str, Any]:
    drawing = call.json(_Drawing)
    puzzle = solve_figure(drawing.figure)
    if puzzle.reason:
        # Moving to the origin keeps the cells' order.
        as_drawn = dict(zip(sorted(puzzle.figure.shape), sorted(set(drawing.cells)), strict=True))
        bare = [as_drawn[cell] for cell in puzzle.bare]
        return {"tiles": puzzle.tiles, "message": puzzle.reason, "bare": bare}
    return {
        "tiles": puzzle.tiles,
        "sets": puzzle.sets,
        "solutions": puzzle.solutions,
        "any_nine": puzzle.any_nine,
        "level": Entry("", puzzle).level_name(pictures.sample(language=call.language).look),
        "grade": puzzle.grade,
        "grades": len(GRADES),
        "solution": pictures.solution(puzzle).decode(),
    }


def add_to_book(call: Call) -> dict[str, Any]:
    figure, project = call.json(_Drawing).figure, gallery.project_of(call)
    if reason := solve_figure(figure).reason:
        raise NoSolutionError(reason)
    data = figure_text(figure).encode()
    findings = Findings(Uploads({"figure.yaml": data}))
    read_figure(Path("figure.yaml"), Where(), project.look.words, findings)
    findings.stop_if_faulty()
    others = gallery.references_in(project, gallery.BOOK)
    stem = "-".join(re.findall(r"\w+", figure.name.lower())) or "figure"
    name = call.draft.add_file(f"{stem}.yaml", data)
    call.draft.change({gallery.BOOK: list(dict.fromkeys([*map(str, others), name]))})
    return form.state(call.draft)
