"""Writes a cut sheet as SVG."""

import math

import svgwrite

from rsprint.draw.cutting import CutPath, CutSheet
from rsprint.draw.numbers import format_numbers


def cut_svg_bytes(sheet: CutSheet, unit: float = 1) -> bytes:
    """Return a cut sheet as an SVG file at true size.

    `unit` is the length of one coordinate unit in millimetres.
    """
    size = format_numbers((sheet.width, sheet.height))
    view = format_numbers((sheet.width / unit, sheet.height / unit))
    drawing = svgwrite.Drawing(
        size=[f"{length}mm" for length in size.split()], viewBox=f"0 0 {view}", debug=False
    )
    drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    drawing.elements.remove(drawing.defs)
    for name, colour, _, paths, _, is_filled in sheet.layers:
        layer = drawing.add(drawing.g(id=name))
        layer["inkscape:groupmode"], layer["inkscape:label"] = "layer", name
        line = {"fill": "none", "stroke": colour, "stroke_width": 0.1}
        paint = {"fill": colour, "stroke": "none"} if is_filled else line
        for path in (each.in_units_of(unit) for each in paths):
            layer.add(drawing.path(_cut_data(path), **paint))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _cut_data(path: CutPath) -> str:
    parts = [f"M {format_numbers(path.points[0])}"]
    ends = path.points[1:] + (path.points[:1] if path.closed else ())
    for (start, sweep), end in zip(path.with_sweeps(), ends, strict=False):
        if sweep:
            radius = math.dist(start, end) / 2 / math.sin(math.radians(abs(sweep)) / 2)
            parts.append(
                f"A {format_numbers((radius, radius))} 0 0 {sweep > 0:d} {format_numbers(end)}"
            )
        elif end != path.points[0]:
            parts.append(f"L {format_numbers(end)}")
    return " ".join([*parts, "Z"] if path.closed else parts)
