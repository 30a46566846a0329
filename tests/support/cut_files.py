"""Cut files read back, as lines in millimetres from the top left."""

from xml.etree import ElementTree

import ezdxf
import ezdxf.path
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from shapely import LineString


def sheet_size(stem):
    root = ElementTree.parse(f"out/cut/{stem}.svg").getroot()
    return tuple(float(root.get(side).removesuffix("mm")) for side in ("width", "height"))


def layers(stem, ending):
    """In the order of the work."""
    path = f"out/cut/{stem}.{ending}"
    if ending == "svg":
        groups = ElementTree.parse(path).getroot()
        return {group.get("id"): [_line(each.get("d")) for each in group] for group in groups}
    found, height = {}, sheet_size(stem)[1]
    for entity in ezdxf.readfile(path).modelspace():
        points = ezdxf.path.make_path(entity).flattening(0.005)
        line = LineString([(round(point.x, 6), round(height - point.y, 6)) for point in points])
        found.setdefault(entity.dxf.layer, []).append(line)
    return found


def _line(data):
    parse_path(data, pen := RecordingPen())
    points = []
    for step, values in pen.value:
        if step == "curveTo":
            start = points[-1]
            points += [cubicPointAtT(start, *values, k / 16) for k in range(1, 17)]
        else:
            points += points[:1] if step == "closePath" else values
    return LineString(points)
