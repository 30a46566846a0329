"""Writes a cut sheet as DXF. Needs the `dxf` extra."""

import math
from contextlib import ExitStack
from io import StringIO
from threading import Lock

from ezdxf import options, units  # type: ignore[attr-defined]
from ezdxf.filemanagement import new

from rsprint.draw.cutting import CutSheet

_OPTIONS = Lock()  # ezdxf keeps them in a global


def dxf_bytes(sheet: CutSheet) -> bytes:
    # Despite its name, this is the one way to keep clock times and random ids out of the file.
    option = "write_fixed_meta_data_for_testing"
    with _OPTIONS, ExitStack() as undo:
        undo.callback(setattr, options, option, getattr(options, option))
        setattr(options, option, True)
        drawing = new("R2000", units=units.MM)
        for layer in sheet.layers[::-1]:
            drawing.layers.add(layer.name, color=layer.dxf_colour, plot=not layer.is_guide)
        for layer in sheet.layers:
            for path in layer.paths:
                # In DXF y runs upward.
                vertices = [
                    (round(x, 4), round(sheet.height - y, 4), _bulge(sweep))
                    for (x, y), sweep in path.with_sweeps()
                ]
                drawing.modelspace().add_lwpolyline(
                    vertices, "xyb", close=path.closed, dxfattribs={"layer": layer.name}
                )
        text = StringIO()
        drawing.write(text)
    return text.getvalue().encode("ascii")


def _bulge(sweep: float) -> float:
    """Return DXF's bulge value for an arc that sweeps the given degrees clockwise."""
    return round(-math.tan(math.radians(sweep) / 4), 8)
