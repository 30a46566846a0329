"""Reads and writes figure files."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.bundled import is_bundled
from rsprint.inputs.findings import Findings
from rsprint.inputs.letters import plain_text
from rsprint.inputs.typed import Typed, key_form
from rsprint.inputs.yaml.writer import Plain, Quoted, TextBlock, yaml_lines
from rsprint.messages import Message, concerning
from rsprint.settings.binding.binder import read_model
from rsprint.settings.files.details import DetailEntry, read_detail, written_detail
from rsprint.settings.files.language import Words
from rsprint.settings.values import Angle, Colour, Drawing, Format, Name, parse_colour
from rsprint.tangram.figure import Detail, Figure, fault_of
from rsprint.tangram.shape import Shape, ShapeError, in_one_piece, parse_shape, pieces, shape_rows

# The colours of the library's pictures, which the studio offers too.
PALETTE = (
    "tomato",
    "darkorange",
    "gold",
    "yellowgreen",
    "forestgreen",
    "lightseagreen",
    "dodgerblue",
    "lightskyblue",
    "mediumpurple",
    "hotpink",
    "peru",
    "slategrey",
)


class FigureFile(Struct, frozen=True):
    shape: Drawing | tuple[Drawing, ...]
    name: Name | dict[str, Name] = Typed()
    author: Name = Typed()
    kind: Name = Typed()
    colour: Colour | None = None
    turn: Annotated[Angle, Meta(ge=-360, le=360)] = 0
    details: Annotated[tuple[DetailEntry, ...], Meta(max_length=limits.DETAILS)] = ()
    format: Format = 1


class _Drawn(NamedTuple):
    file: FigureFile
    shape: Shape
    details: tuple[Detail, ...]


def read_figure(path: Path, asked: Where, words: Words, findings: Findings) -> Figure | None:
    bundled = is_bundled(path)
    drawn = _from_library(path) if bundled else _read(path, asked, findings)
    if drawn is None:
        return None
    file, shape, details = drawn
    figure_id = Typed(plain_text(path.stem)).at(asked.named_file(path))
    translated = words.figures.get(key_form(figure_id)) if bundled else None
    name = translated or words.pick(file.name) or figure_id
    kind, colour = key_form(file.kind), file.colour or ""
    return Figure(figure_id, name, shape, kind, file.turn, details, file.author, bundled, colour)


@lru_cache(maxsize=512)  # a course asks for the same ones each week, and the studio at each change
def _from_library(path: Path) -> _Drawn | None:
    findings = Findings()
    drawn = _read(path, Where(), findings)
    findings.stop_if_faulty()
    return drawn


def _read(path: Path, asked: Where, findings: Findings) -> _Drawn | None:
    bound = read_model(FigureFile, path, asked, findings)
    if bound is None:
        return None
    file = bound.value
    shape = read_shape(_rows(file.shape), bound.places["shape"], findings)
    if shape is None:
        return None
    bundled, details = is_bundled(path), []
    if not bundled and not in_one_piece(shape):
        message = Message(
            "this figure is in {count} pieces that share no whole side: "
            "if that is not meant, join them",
            count=len(pieces(shape)),
        )
        findings.note(bound.places["shape"], message)
    places = (place for key, place in bound.places.items() if key.rpartition(".")[0] == "details")
    for entry, where in zip(file.details, places, strict=False):
        if detail := read_detail(entry, where, findings):
            details.append(detail)
            # Checking the library's details would add a second to a run, so the tests do that.
            if not bundled and (fault := fault_of(detail, shape)):
                findings.fault(where, concerning("details", fault))
    return _Drawn(file, shape, tuple(details))


def _rows(drawing: Typed | tuple[Typed, ...]) -> Sequence[Typed]:
    if not isinstance(drawing, str):
        return drawing
    first = drawing.where.line or 0
    rows = enumerate(drawing.split("\n"), start=first)
    # Empty lines are a way of typing; an empty row of the drawing is written with a dot.
    return [
        Typed(row.rstrip()).at(drawing.where.at_line(line)) for line, row in rows if row.strip()
    ]


def read_shape(rows: Sequence[Typed], where: Where, findings: Findings) -> Shape | None:
    if max([len(rows), *map(len, rows)]) > limits.SHAPE_SIZE:
        message = Message(
            "larger than the limit of {most} rows and {most} columns", most=limits.SHAPE_SIZE
        )
        findings.fault(where, concerning("shape", message))
        return None
    if len(rows) == 1 and " " in rows[0].strip() and rows[0].where.line == where.line:
        message = Message("write 'shape: |', and the rows below it, indented")
        findings.fault(where, concerning("shape", message))
        return None
    try:
        return parse_shape(rows)
    except ShapeError as error:
        for row, message in error.faults[:10]:
            findings.fault(rows[row].where if rows else where, concerning("shape", message))
        return None


def colour_name(colour: str) -> str:
    """Return a colour's name in the library's palette, or its code if it is not in there."""
    return next((name for name in PALETTE if parse_colour(name) == colour), colour)


def figure_text(figure: Figure) -> str:
    entries: dict[str, Plain] = {"format": "1", "name": Quoted(figure.name), "kind": figure.kind}
    if figure.author:
        entries["author"] = Quoted(figure.author)
    if figure.colour:
        entries["colour"] = Quoted(colour_name(figure.colour))
    entries |= {"turn": f"{figure.turn:g}", "shape": TextBlock("\n".join(shape_rows(figure.shape)))}
    if figure.details:
        entries["details"] = list(map(written_detail, figure.details))
    return "\n".join(yaml_lines(entries)) + "\n"
