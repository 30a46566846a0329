"""Cuts, scores and glues a printed box in thought, from nothing but the marks on its pages."""

import math
from ctypes import c_float, c_int
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw
from shapely import LineString, Point, Polygon, union_all
from shapely.geometry.polygon import orient
from shapely.ops import polygonize

from support.pages import letters
from support.pictures import MM

WEIGHT = 0.25  # of the lines for cuts and folds
INSIDE_THE_LINE = 0.35
NEAR = 0.03


class Face(NamedTuple):
    page: int
    area: Polygon


class Edge(NamedTuple):
    face: Face
    start: tuple
    end: tuple

    @property
    def line(self):
        return LineString([self.start, self.end])


class Folded(NamedTuple):
    bases: list
    walls: list
    depth: float

    @property
    def base(self):
        (face,) = self.bases
        return face.area


class Box(NamedTuple):
    shells: list  # the widest first
    lettered: int  # joints
    lines: dict  # by page: all the ink that marks a cut or a fold


def fold(path):
    """Fails unless every tab finds its edge, and all faces close up into open boxes."""
    faces, joints, lines, named = [], [], {}, {}
    with pypdfium2.PdfDocument(path) as document:
        drawn = [_lines(page) for page in document]
    for page, (cuts, dashes) in enumerate(drawn, start=1):
        lines[page] = union_all([each.buffer(WEIGHT / 2) for each in cuts + dashes])
        words = _capitals(path, page)
        for cut in cuts:
            assert Polygon(cut).is_valid, "a piece overlaps itself"
            assert all(cut is other or Polygon(cut).distance(other) > 3 for other in cuts)
            outline = _inside(cut)
            own, tabs = _scored(outline, dashes)
            faces += (own := [Face(page, each) for each in own])
            edges = [edge for face in own for edge in _edges(face)]
            joints += [(a, b) for a, b in combinations(edges, 2) if a[1:] == b[:0:-1]]
            for tab in tabs:
                (hinge,) = (e for e in edges if tab.buffer(NEAR).contains(e.line))
                if word := next((text for text, at in words if tab.contains(at)), None):
                    named.setdefault(word, []).append(hinge)
                else:
                    (neighbour,) = (
                        e for e in edges if e.start == hinge.end and _is_cut(e, outline)
                    )
                    joints.append((hinge, neighbour))
            for edge in (edge for edge in edges if _is_cut(edge, outline)):
                beside = edge.line.offset_curve(-3.5).centroid
                for word in (text for text, at in words if at.distance(beside) < 1):
                    named.setdefault(word, []).append(edge)
    assert all(len(pair) == 2 for pair in named.values()), "a letter has no partner"
    joints += named.values()
    for one, other in joints:
        assert abs(one.line.length - other.line.length) < NEAR, "edges that meet differ"
    groups = _groups(faces, [(one.face, other.face) for one, other in joints])
    shells = [_closed(group, [j for j in joints if j[0].face in group]) for group in groups]
    shells.sort(key=lambda shell: -sum(face.area.area for face in shell.bases))
    return Box(shells, len(named), lines)


def _closed(faces, joints):
    glued = [edge for joint in joints for edge in joint]
    assert len(set(glued)) == len(glued), "an edge is glued twice"
    edges = [edge for face in faces for edge in _edges(face)]
    rims = [edge for edge in edges if edge not in glued]
    meeting = [
        ((one.face, a), (other.face, b))
        for one, other in joints
        for a, b in ((one.start, other.end), (one.end, other.start))
    ]
    corners = _groups([(edge.face, edge.start) for edge in edges], meeting)
    walls = [rim.face for rim in rims]
    bases = [face for face in faces if face not in walls]
    assert len(set(walls)) == len(walls) in (4, 6), "a wall hangs loose"
    assert len(corners) == 2 * len(walls) + (len(bases) == 3), "the pieces make no box"
    depths = [rim.face.area.area / rim.line.length for rim in rims]
    assert max(depths) - min(depths) < NEAR
    assert all(w.area.minimum_rotated_rectangle.area < w.area.area * 1.005 for w in walls)
    return Folded(bases, walls, depths[0])


def _inside(cut):
    """What the scissors leave, with a corner for each one of the line."""
    corners = np.array(cut.coords[:-1]) @ (1, 1j)
    onward = np.roll(corners, -1) - corners
    after = 1j * onward / abs(onward)
    before = np.roll(after, 1)
    corners += INSIDE_THE_LINE * (before + after) / (1 + (before / after).real)
    outline = Polygon(zip(corners.real, corners.imag, strict=True))
    assert Polygon(cut).contains(outline)
    return outline


def _scored(outline, dashes):
    """The faces and the tabs."""
    corners = outline.exterior.coords[:-1]
    on_tabs = [dash for dash in dashes if outline.contains(dash.centroid)]
    folds = [
        LineString([min(corners, key=lambda c: math.dist(c, end)) for end in dash.coords])
        for dash in on_tabs
    ]
    marks = [dash for dash in dashes if 0 < dash.distance(outline) < 2.5]
    for one, other in combinations(marks, 2):
        ruler = LineString([one.centroid, other.centroid])
        if all(ruler.distance(Point(m.coords[0])) < NEAR for m in (one, other)):
            met = [corner for corner in corners if ruler.distance(Point(corner)) < NEAR]
            steps = map(LineString, pairwise(sorted(met, key=lambda c: ruler.project(Point(c)))))
            folds += [step for step in steps if outline.buffer(-1).contains(step.centroid)]
    parts = list(polygonize(union_all([outline.exterior, *folds], grid_size=0.001)))
    tabs = [part for part in parts if any(part.contains(dash.centroid) for dash in on_tabs)]
    return [orient(part.simplify(NEAR)) for part in parts if part not in tabs], tabs


def _edges(face):
    return [Edge(face, *ends) for ends in pairwise(face.area.exterior.coords)]


def _is_cut(edge, outline):
    return outline.exterior.distance(edge.line.centroid) < NEAR


def _groups(things, links):
    groups = [{thing} for thing in things]
    for link in links:
        linked = [group for group in groups if not group.isdisjoint(link)]
        groups = [group for group in groups if group not in linked] + [set().union(*linked)]
    return groups


def _capitals(path, page):
    """Letters that stand alone or doubled, each with its middle."""
    found, words = letters(path, page), []
    for letter in found:
        if words and words[-1][-1].box.distance(letter.box) < 1.2:
            words[-1].append(letter)
        else:
            words.append([letter])
    return [
        ("".join(each.text for each in word), union_all([each.box for each in word]).centroid)
        for word in words
        if word[0].text.isupper() and len({each.text for each in word}) == 1
    ]


def _lines(page):
    """The solid and the dashed lines of the marks' weight."""
    cuts, dashes = [], []
    x, y, width = (c_float() for _ in range(3))
    for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        matrix = each.get_matrix()
        raw.FPDFPageObj_GetStrokeWidth(each, width)
        raw.FPDFPath_GetDrawMode(each, c_int(), stroked := c_int())
        if not stroked or abs(width.value - WEIGHT) > 1e-4 or abs(matrix.a * MM - 1) > 1e-4:
            continue
        parts = []
        for index in range(raw.FPDFPath_CountSegments(each)):
            segment = raw.FPDFPath_GetPathSegment(each, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                parts.append([])
            across, up = matrix.on_point(x.value, y.value)
            parts[-1].append((across * MM, (page.get_height() - up) * MM))
        if raw.FPDFPageObj_GetDashCount(each):
            dashes += map(LineString, parts)
        elif len(parts) == 1:
            cuts.append(LineString(parts[0]))
    return cuts, dashes
