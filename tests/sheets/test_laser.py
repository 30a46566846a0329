import math
import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest
from shapely import MultiPolygon, Point, Polygon, affinity, box

import rsprint
from rsprint.settings.model import Pattern
from rsprint.sheets.tile.frame import CORNERS
from rsprint.sheets.tile.relief import back_shapes
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tiles.laser.engraving import back_paths
from support.cut_files import layers, sheet_size
from support.fonts import program
from support.pages import texts
from support.paths import marks

TEN = "BBBB BBBR BBRB BBRR BRBR BRRB BRRR RBRB RBRR RRRR"
FRONT, BACK, GUIDE = "laser-01-front", "laser-01-back", "marks-do-not-cut"
both_formats = pytest.mark.parametrize("ending", ["svg", "dxf"])


def make(**tiles):
    settings = {"tiles": {"cutter": "laser", "sets": 1, **tiles}}
    return rsprint.make("tiles", settings=settings, formats="pdf").tiles


def areas(stem, layer, ending="svg"):
    lines = layers(stem, ending)[layer]
    assert all(line.is_ring for line in lines)
    return [Polygon(line.coords) for line in lines]


def upright(shapes, corners):
    """What lies inside a tile, moved so that the tile lies level about the origin."""
    tile, (x, y) = Polygon(corners), corners[0]
    centre = tile.centroid
    own = MultiPolygon([shape for shape in shapes if tile.contains(shape)])
    turn = -math.atan2(centre.y - y, centre.x - x)
    return affinity.rotate(affinity.translate(own, -centre.x, -centre.y), turn, (0, 0), True)


def alike(one, other):
    return one.symmetric_difference(other).area < 2


@both_formats
@pytest.mark.parametrize("sheet", ["A4", "125x190mm"])  # rows across, and rows down
def test_the_dots_spell_the_ten_tiles(ending, sheet):
    fronts = [face for face in make(sheet=sheet) if face["face"] == "front"]
    dots, read = areas(FRONT, "engrave", ending), []
    for face in fronts:
        own = [dot for dot in dots if Polygon(face["corners"]).contains(dot)]
        nearest = [min(own, key=Point(corner).distance) for corner in face["corners"]]
        read.append("".join("B" if dot.contains(dot.centroid) else "R" for dot in nearest))
        assert Polygon(face["corners"]).exterior.is_ccw  # clockwise, as y runs downward
    assert len(dots) == 40
    assert read == [face["dots"] for face in fronts] == TEN.split()


def test_the_dots_lie_where_the_printed_ones_do():
    settings = {"players": 1, "tiles": {"backs": "none"}}
    paper = rsprint.make("tiles", settings=settings, formats="pdf").tiles[0]
    filled = [each.area for each in marks("out/tiles.pdf") if each.fill and each.curved]
    printed = upright(filled, paper["corners"]).geoms
    wood = make()[0]
    engraved = upright(areas(FRONT, "engrave"), wood["corners"]).geoms
    assert len(printed) == len(engraved) == 4
    for dot in printed:
        assert min(dot.centroid.distance(other.centroid) for other in engraved) < 0.01


@both_formats
@pytest.mark.parametrize(("kerf", "radius"), [(0, 0), (0.3, 0), (2, 3)])
def test_the_beam_leaves_tiles_of_true_size(ending, kerf, radius):
    fronts = [f for f in make(kerf=kerf, corner_radius=radius, side=30) if f["face"] == "front"]
    cuts = areas(FRONT, "cut", ending)
    for face, cut in zip(fronts, cuts, strict=True):
        assert math.dist(*face["corners"][:2]) == pytest.approx(30, abs=0.001)
        wanted = Polygon(face["corners"]).buffer(-radius).buffer(radius)
        assert cut.buffer(-kerf / 2).hausdorff_distance(wanted) < 0.02
    assert min(a.distance(b) for a, b in combinations(cuts, 2)) > kerf + 1


@both_formats
def test_the_turned_panel_puts_each_sets_own_back_behind_its_tiles(ending):
    fronts = [face for face in make(sets=7, sheet="600x300mm") if face["face"] == "front"]
    (panel,) = areas(BACK, "cut", ending)
    assert panel.equals(areas(FRONT, GUIDE, ending)[0])
    assert box(0, 0, 600, 300).buffer(-4).contains(panel)
    turned = [
        affinity.scale(shape, -1, 1, origin=panel.centroid)
        for shape in areas(BACK, "engrave", ending)
    ]
    backs = [upright(turned, face["corners"]) for face in fronts]
    assert sum(len(back.geoms) for back in backs) == len(turned)
    assert all(panel.contains(cut) for cut in areas(FRONT, "cut", ending))
    for face, back in zip(fronts, backs, strict=True):
        assert alike(back, affinity.rotate(backs[10 * face["player"] - 1], 180, (0, 0)))
    assert not any(alike(*pair) for pair in combinations(backs[::10], 2))


def test_the_last_of_many_sets_still_have_backs_of_their_own():

    backs = [back_paths(TileSet(n, "", "diamonds", ""), CORNERS) for n in range(6, 241, 6)]
    assert len(set(map(tuple, backs))) == 40
    for back in backs:
        shapes = [Polygon(path.points) for path in back]
        assert min(a.distance(b) for a, b in combinations(shapes, 2)) > 0.8
        assert Polygon(CORNERS).buffer(-1.5).contains(MultiPolygon(shapes))


@pytest.mark.parametrize("pattern", get_args(Pattern))
def test_patterns_keep_clear_of_the_edge_and_of_each_other(pattern):
    shapes = list(map(Polygon, back_shapes(pattern)))
    assert all(shape.is_valid and shape.exterior.is_ccw for shape in shapes)
    assert Polygon(CORNERS).buffer(-1.5).contains(MultiPolygon(shapes))
    assert min(a.distance(b) for a, b in combinations(shapes, 2)) >= 1


def test_engraving_is_plain_fills_and_comes_first():
    make()
    for stem in (FRONT, BACK):
        assert (
            list(layers(stem, "svg"))[-2:] == list(layers(stem, "dxf"))[-2:] == ["engrave", "cut"]
        )
        *_, engrave, cut = ElementTree.parse(f"out/cut/{stem}.svg").getroot()
        assert {(p.get("fill"), p.get("stroke")) for p in engrave} == {("#000000", "none")}
        assert {(p.get("fill"), p.get("stroke")) for p in cut} == {("none", "#ff0000")}
        assert not re.search("transform|clip|<use", Path(f"out/cut/{stem}.svg").read_text())
    (guide,) = texts("out/laser-guide.pdf")
    assert guide.index(f"Run {BACK}") < guide.index(f"Run {FRONT}")


def test_inkscape_opens_the_file_at_true_size():
    make(sheet="600x300mm", cut="svg")
    command = [program("inkscape"), "--query-all", f"out/cut/{FRONT}.svg"]
    rows = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    boxes = {name: values for name, *values in (row.split(",") for row in rows)}
    panel, tile = (
        [float(px) * 25.4 / 96 for px in each] for each in (boxes[GUIDE], rows[-1].split(",")[1:])
    )
    left, top, right, bottom = areas(FRONT, GUIDE)[0].bounds
    assert panel == pytest.approx([left, top, right - left, bottom - top], abs=0.15)
    assert tile[2:] == pytest.approx([52.5, 30.31], abs=0.25)


@pytest.mark.parametrize(("sheet", "size"), [("2500x1250mm", (2500, 1250)), ("50x70mm", (70, 50))])
def test_a_sheet_may_be_larger_or_smaller_than_paper(sheet, size):
    faces = make(sheet=sheet, cut="svg")
    assert {sheet_size(Path(face["file"]).stem) for face in faces} == {size}
    assert len(faces) == 20
    assert all(box(0, 0, *size).contains(Polygon(face["corners"])) for face in faces)


def test_a_size_that_does_not_fit_is_refused_with_the_largest_that_does(cli):
    line = "tiles --cutter laser --cut svg --format pdf --sets 1 --sheet 100x80mm --kerf 0.2 --side"
    refused = cli(f"{line} 90")
    largest = float(re.search(r"fits is ([\d.]+)mm", refused.err)[1])
    statuses = [cli(f"{line} {side:.1f}").status for side in (largest, largest + 0.1)]
    assert [refused.status, *statuses] == [2, 0, 2]


def test_without_backs_there_is_no_panel():
    assert {face["file"] for face in make(backs="none")} == {f"cut/{FRONT}.svg"}
    assert not list(Path("out/cut").glob("*back*"))
    assert list(layers(FRONT, "svg")) == ["engrave", "cut"]


def test_without_ezdxf_the_svg_is_written_and_the_run_says_so(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "ezdxf", None)
    assert "only SVG is written" in cli("tiles --cutter laser --players 1 --format pdf").err
    assert sorted(os.listdir("out/cut")) == [f"{BACK}.svg", f"{FRONT}.svg"]


@pytest.mark.parametrize("options", ["--kerf 0.2", "--sheet A3", "--cutter laser --names"])
def test_what_has_no_effect_is_noted(cli, options):
    assert "has no effect without" in cli(f"tiles --players 1 --format pdf {options}").err


def test_backs_that_differ_in_colour_alone_are_refused(cli):
    players = "players: [{pattern: stars, colour: red}, {pattern: stars, colour: blue}]"
    assert "have the same back" in cli("tiles --cutter laser", players).err


@pytest.mark.parametrize("sets", [1, 6])
def test_the_panel_is_no_larger_than_the_tiles_need(sets):
    make(sheet="600x300mm", cut="svg", sets=sets)
    (panel,), tiles = areas(BACK, "cut"), MultiPolygon(areas(FRONT, "cut"))
    assert panel.bounds == pytest.approx(tiles.envelope.buffer(3).bounds, abs=0.01)
    assert panel.area < 1.55 * tiles.area
    guide = texts("out/laser-guide.pdf")[0]
    assert all(words in guide for words in ("Fill", "millimetres", "Drag and drop"))
