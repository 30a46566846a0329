import re
import sys
from xml.etree import ElementTree

import ezdxf
import ezdxf.path
import pytest
from shapely import LineString, Point, Polygon, union_all

import rsprint
from support.pages import sizes, texts
from support.paths import marks

SVG = "{http://www.w3.org/2000/svg}"


def make(paper="A4", players=4, **tiles):
    settings = {"paper": paper, "players": players, "tiles": {"cut": "svg,dxf", **tiles}}
    return rsprint.make("tiles", settings=settings, formats="pdf")


def svg_lines(name, layer):
    """Arcs are read as their chords."""
    lines = []
    for path in ElementTree.parse(f"out/cut/{name}.svg").find(f"{SVG}g[@id='{layer}']"):
        steps = re.findall(r"[MLA] ([^MLAZ]+)", path.get("d"))
        points = [tuple(map(float, step.split()[-2:])) for step in steps]
        lines.append(LineString(points + points[:1] * path.get("d").endswith("Z")))
    return lines


def dxf_lines(name, layer, height):
    drawing = ezdxf.readfile(f"out/cut/{name}.dxf")
    assert drawing.units == ezdxf.units.MM
    assert not drawing.audit().has_errors
    paths = map(ezdxf.path.make_path, drawing.modelspace().query(f'*[layer=="{layer}"]'))
    return [LineString([(p.x, height - p.y) for p in path.flattening(0.005)]) for path in paths]


@pytest.mark.parametrize("backs", ["duplex-long", "fold"])
@pytest.mark.parametrize("layout", ["shared", "spaced"])
@pytest.mark.parametrize("paper", ["A4", "Letter", "A3"])
def test_cuts_lie_over_the_fronts_and_run_each_edge_once(paper, layout, backs):
    fronts = [f for f in make(paper, layout=layout, backs=backs).tiles if f["face"] == "front"]
    for sheet, page in enumerate(sorted({front["page"] for front in fronts}), start=1):
        name, (width, height) = f"cut-{sheet:02}", sizes("out/tiles.pdf")[0]
        rims = [Polygon(f["corners"]).exterior for f in fronts if f["page"] == page]
        edges = union_all(rims).buffer(0.01)
        pairs = (pair for rim in rims for pair in zip(rim.coords, rim.coords[1:], strict=False))
        count = len({frozenset(pair) for pair in pairs})
        for cuts in (svg_lines(name, "cut"), dxf_lines(name, "cut", height)):
            assert all(edges.contains(cut) for cut in cuts)
            assert all(map(union_all(cuts).buffer(0.01).contains, rims))
            assert sum(cut.length for cut in cuts) == pytest.approx(35 * count, abs=0.1)
        root = ElementTree.parse(f"out/cut/{name}.svg").getroot()
        assert (root.get("width"), root.get("viewBox")) == (
            f"{width:g}mm",
            f"0 0 {width:g} {height:g}",
        )
        assert {element.tag.removeprefix(SVG) for element in root.iter()} == {"svg", "g", "path"}
        assert f"{name}.svg" in texts("out/tiles.pdf")[page - 1]


def test_straight_runs_are_joined():
    make(players=1)
    assert sum(len(line.coords) - 1 for line in svg_lines("cut-01", "cut")) == 3 + 6


def test_three_marks_and_the_frame_repeat_on_a_layer_that_is_not_cut():
    make()
    curves = (m for m in marks("out/tiles.pdf") if m.curved and m.stroke == (26, 26, 26))
    rings = [m.area.centroid for m in curves if m.line.is_closed]
    assert len(rings) == 3
    for guides in (
        svg_lines("cut-01", "marks-do-not-cut"),
        dxf_lines("cut-01", "marks-do-not-cut", 210),
    ):
        assert guides[0].bounds == (0, 0, 297, 210)
        assert [sum(g.centroid.distance(ring) < 0.01 for g in guides) for ring in rings] == [3] * 3


def test_round_corners_are_cut_round():
    fronts = [f for f in make(players=1, layout="spaced", corner_radius=3).tiles if f["page"] == 1]
    both = zip(dxf_lines("cut-01", "cut", 210), svg_lines("cut-01", "cut"), strict=True)
    for front, (arcs, chords) in zip(fronts, both, strict=True):
        expected = Polygon(front["corners"]).buffer(-3).buffer(3, 64).exterior
        assert arcs.hausdorff_distance(expected) < 0.02
        assert all(expected.distance(Point(point)) < 0.02 for point in chords.coords)


def test_dxf_without_its_extra_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "ezdxf", None)
    result = cli("tiles --cut dxf")
    assert result.status == 2
    assert "pip install ezdxf" in result.err
