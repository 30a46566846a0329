"""A page's lines and outlines, followed through every transform and reused drawing."""

import math
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pikepdf
from shapely import LineString, Polygon

from support.pictures import MM

_FILLING, _STROKING = {"f", "f*", "B", "B*", "b", "b*"}, {"S", "s", "B", "B*", "b", "b*"}


class Mark(NamedTuple):
    points: list  # in millimetres from the top left; of a curve, only its ends
    fill: tuple | None
    stroke: tuple | None
    width: float
    dashed: bool
    curved: bool

    @property
    def line(self):
        return LineString(self.points)

    @property
    def area(self):
        return Polygon(self.points)


class _State(NamedTuple):
    matrix: pikepdf.Matrix
    fill: tuple = (0, 0, 0)
    stroke: tuple = (0, 0, 0)
    width: float = 1
    dashed: bool = False


def marks(path, number=1):
    return list(_marks(Path(path).read_bytes(), number))


@lru_cache(maxsize=8)
def _marks(data, number):
    with pikepdf.open(BytesIO(data)) as pdf:
        page = pdf.pages[number - 1]
        to_mm = pikepdf.Matrix(MM, 0, 0, -MM, 0, MM * float(page.mediabox[3]))
        return list(_walk(page.obj, _State(to_mm), {}))


def _walk(drawing, state, parsed):
    if drawing.objgen not in parsed:
        steps = pikepdf.parse_content_stream(drawing)
        parsed[drawing.objgen] = [(str(step.operator), *step.operands) for step in steps]
    saved, outlines = [], []
    for operator, *values in parsed[drawing.objgen]:
        match operator:
            case "m":
                outlines.append([(state.matrix.transform(values), False)])
            case "l" | "c":
                outlines[-1].append((state.matrix.transform(values[-2:]), operator == "c"))
            case "re":
                x, y, across, up = values
                corners = (x, y), (x + across, y), (x + across, y + up), (x, y + up)
                outlines.append([(state.matrix.transform(each), False) for each in corners])
            case "h":
                _close(outlines[-1])
            case "n" | "f" | "f*" | "S" | "s" | "B" | "B*" | "b" | "b*":
                if operator != "n":
                    yield from (_painted(outline, operator, state) for outline in outlines)
                outlines = []
            case "q":
                saved.append(state)
            case "Q":
                state = saved.pop()
            case "cm":
                state = state._replace(matrix=pikepdf.Matrix(*values) @ state.matrix)
            case "rg" | "g":
                state = state._replace(fill=_colour(values))
            case "RG" | "G":
                state = state._replace(stroke=_colour(values))
            case "w":
                state = state._replace(width=float(values[0]))
            case "d":
                state = state._replace(dashed=len(values[0]) > 0)
            case "Do" if (form := drawing.Resources.XObject[values[0]]).Subtype == "/Form":
                matrix = pikepdf.Matrix(form.get("/Matrix", (1, 0, 0, 1, 0, 0))) @ state.matrix
                yield from _walk(form, state._replace(matrix=matrix), parsed)


def _close(outline):
    if outline[-1] != outline[0]:
        outline.append(outline[0])


def _colour(channels):
    return tuple(round(255 * channel) for channel in channels) * (3 // len(channels))


def _painted(outline, operator, state):
    if operator in ("s", "b", "b*"):
        _close(outline)
    stroked = operator in _STROKING
    return Mark(
        [point for point, _ in outline],
        state.fill if operator in _FILLING else None,
        state.stroke if stroked else None,
        round(state.width * math.hypot(state.matrix.a, state.matrix.b), 3) if stroked else 0,
        state.dashed,
        any(curved for _, curved in outline),
    )
