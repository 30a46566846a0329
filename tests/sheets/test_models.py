"""The 3MF files, read back and measured."""

import math
import os
import re
import shutil
import subprocess
import time
from functools import cache
from io import BytesIO
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
import shapely
from shapely import affinity

import rsprint
from rsprint.sheets.tile.relief import back_shapes
from support.meshes import built_object, normals, read_meshes, read_model, section
from support.pages import texts

TILES = ["BBBB", "BBBR", "BBRB", "BBRR", "BRBR", "BRRB", "BRRR", "RBRB", "RBRR", "RRRR"]
PATTERNS = ["stars", "waves", "honeycomb", "rings", "stripes", "diamonds"]


def first_file(**settings):
    return rsprint.render("models", settings={"players": 1} | settings)["models/set-01.3mf"]


@cache
def files():
    return rsprint.render("models", settings={"tiles": {"sets": 13}, "models": {"slicer": "other"}})


@cache
def meshes(number=1):
    return read_meshes(files()[f"models/set-{number:02}.3mf"])


def corners(tile):
    """Clockwise from an acute one, seen from above."""
    points = shapely.orient_polygons(tile.simplify(0.01), exterior_cw=True).exterior.coords[:-1]
    start = max(range(4), key=lambda n: math.dist(points[n], tile.centroid.coords[0]))
    return points[start:] + points[:start]


def centred(shape):
    x, y = shape.convex_hull.centroid.coords[0]
    return affinity.translate(shape, -x, -y)


def difference(first, second):
    return first.symmetric_difference(second).area


def heights(mesh):
    return mesh.triangles[:, :, 2].min(), mesh.triangles[:, :, 2].max()


def test_the_command_writes_one_file_a_set_and_a_guide(cli, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    result = cli("models --players 2 --slicer other")
    assert re.search(r"models-guide.pdf +1 page(.|\n)*out/models +2 files", result.err)
    written = {str(path.relative_to("out")): path.read_bytes() for path in Path().glob("out/m*/*")}
    monkeypatch.undo()
    assert written == {name: files()[name] for name in ("models/set-01.3mf", "models/set-02.3mf")}


def test_parts_are_named_and_coloured_and_a_name_stays_text():
    data = first_file(
        players=[{"name": '<Jö> & "Li\x01"', "colour": "#0072b2"}], models={"slicer": "other"}
    )
    assert built_object(read_model(data)).GetName() == '<Jö> & "Li"'
    assert {name: mesh.colour for name, mesh in read_meshes(data).items()} == {
        "body": "#ffffff",
        "red": "#d4202c",
        "black": "#1a1a1a",
        "back": "#0072b2",
    }


@pytest.mark.parametrize(("side", "thickness"), [(15, 2.4), (35, 3), (47, 10)])
def test_the_ten_tiles_seen_from_above(side, thickness):
    models = {"thickness": thickness, "slicer": "other"}
    parts = read_meshes(first_file(tiles={"side": side}, models=models))
    assert heights(parts["body"])[1] == thickness
    tiles = section(parts["body"], 1)
    dots = [
        (name[0].upper(), dot)
        for name in ("red", "black")
        for dot in section(parts[name], thickness - 1.1)
    ]
    assert len(dots) == 40
    rims = section(parts["body"], thickness - 1.1)
    assert all(a.distance(b) > 0.6 for a, b in combinations([*rims, *(d for _, d in dots)], 2))
    names = []
    for tile in tiles:
        a, b, c, d = points = corners(tile)
        lengths = [math.dist(*pair) for pair in ((a, b), (b, c), (c, d), (d, a), (b, d))]
        assert lengths == pytest.approx([side] * 5, abs=0.01)
        own = [dot for dot in dots if tile.contains(dot[1])]
        name = "".join(
            min(own, key=lambda dot: dot[1].distance(p))[0] for p in shapely.points(points)
        )
        names.append(min(name, name[2:] + name[:2]))
    assert sorted(names) == TILES


def test_red_is_a_ring_and_black_a_point_and_both_stay_under_the_rim():
    parts = meshes()
    floor, top = heights(parts["red"])
    assert heights(parts["black"]) == (floor, top)
    assert floor + 0.8 < top < heights(parts["body"])[1]
    for ring in section(parts["red"], top - 0.05):
        assert shapely.Polygon(*ring.interiors).area > 20
    for point in section(parts["black"], top - 0.05):
        assert not point.interiors
        assert point.area < 8


def test_tiles_stack_flat_either_way_round():
    parts = meshes()
    rim = centred(section(parts["body"], 2.999)[0])
    back = centred(section(parts["back"], 0.001)[0])
    for turn in (0, 180):
        assert rim.difference(affinity.rotate(back, turn, (0, 0))).area < 0.15 * rim.area


@pytest.mark.parametrize("number", range(1, 8))
def test_faces_do_not_overlap_and_only_the_pattern_needs_bridging(number):
    parts = meshes(number)
    for name, mesh in parts.items():
        upward = normals(mesh.triangles)[:, 2]
        assert np.linalg.norm(normals(mesh.triangles), axis=1).min() > 1e-4
        bottom = heights(mesh)[0]
        assert set(mesh.triangles[upward < -1e-9, :, 2].flat) == {bottom}, "an overhang"
        covered = sum(piece.area for piece in section(mesh, bottom + 0.01))
        assert -upward[upward < 0].sum() == pytest.approx(covered)
        if name in ("red", "black"):
            assert len(section(parts["body"], bottom - 0.01)[0].interiors) == 0
            assert len(section(parts["body"], bottom + 0.01)[0].interiors) == 1
    assert heights(parts["back"]) == (0, heights(parts["body"])[0])
    body, back = centred(section(parts["body"], 1)[0]), centred(section(parts["back"], 0.1)[0])
    assert back.buffer(6).contains(body), "a bridge of over 12 mm"


@pytest.mark.parametrize(("number", "pattern"), list(enumerate(PATTERNS, 1)))
def test_the_back_seen_from_below_has_the_sets_pattern(number, pattern):
    back = centred(section(meshes(number)["back"], 0.1)[0])
    # A mirror for looking from below, and another for the drawing's downward y.
    seen = affinity.rotate(back, 180, (0, 0))
    (ax, ay), _, (cx, cy), _ = corners(seen.convex_hull)
    level = affinity.rotate(seen, -math.degrees(math.atan2(cy - ay, cx - ax)), (0, 0))
    holes = shapely.MultiPolygon(map(shapely.Polygon, level.interiors))
    assert difference(holes, shapely.MultiPolygon(map(shapely.Polygon, back_shapes(pattern)))) < 0.5


def test_a_sets_backs_are_equal_and_unlike_any_other_sets():
    backs = []
    for number in (*range(1, 8), 13):
        first, *others = map(centred, section(meshes(number)["back"], 0.1))
        assert len(others) == 9
        assert all(difference(affinity.rotate(first, 180, (0, 0)), each) < 0.1 for each in others)
        backs.append(first)
    assert all(difference(*pair) > 2 for pair in combinations(backs, 2))


@pytest.mark.parametrize("bed", [80, 180, 256])
def test_a_side_too_large_is_refused_with_the_largest_that_fits(cli, bed):
    refusal = cli(f"models --players 1 --bed {bed} --side 100")
    assert refusal.status == 2
    largest = float(re.search(r"largest side that fits is ([\d.]+)mm", refusal.err)[1])
    assert cli(f"models --players 1 --bed {bed} --side {largest + 0.1:.1f}").status == 2
    assert cli(f"models --players 1 --bed {bed} --side {largest}mm").status == 0
    tiles = section(read_meshes(Path("out/models/set-01.3mf").read_bytes())["Set 1"], 1)
    bounds = shapely.total_bounds(tiles)
    assert 4.99 < bounds.min() < 5.5
    assert bounds.max() < bed - 4.99
    assert all(a.distance(b) > 1.9 for a, b in combinations(tiles, 2))


def test_the_single_mesh_holds_the_same_parts_and_stays_closed_when_welded():
    triangles = read_meshes(first_file())["Set 1"].triangles
    assert np.array_equal(triangles, np.concatenate([m.triangles for m in meshes().values()]))
    edges = np.concatenate([triangles, np.roll(triangles, 1, 1)], 2).reshape(-1, 6)
    assert len(np.unique(edges, axis=0)) == len(edges)


def test_prusaslicer_prints_the_tiles_and_knows_the_groups():
    if not shutil.which("prusa-slicer"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("slicing needs PrusaSlicer")
    Path("set.3mf").write_bytes(first_file())

    def slicer(options):
        command = ["prusa-slicer", "--datadir", "slicer", *options.split(), "set.3mf"]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        assert "warning" not in (done.stdout + done.stderr).lower()

    slicer("--export-3mf --output again.3mf")
    config = ZipFile("again.3mf").read("Metadata/Slic3r_PE_model.config").decode()
    assert re.findall(r'"volume" key="name" value="(\w+)"', config) == list(meshes())
    assert re.findall(r'"volume" key="extruder" value="(\d)"', config) == list("1234")
    assert set(re.findall(r'(?:fixed|removed|reversed|facets|edges)="(\d+)"', config)) == {"0"}
    slicer(
        "--export-gcode --output set.gcode --bed-shape 0x0,180x0,180x180,0x180 --dont-arrange"
        " --layer-height 0.2 --first-layer-height 0.2"
    )
    layers = re.findall(r"^;Z:(.+)", Path("set.gcode").read_text(), re.MULTILINE)
    assert list(map(float, layers)) == pytest.approx([0.2 * n for n in range(1, 16)])


def test_bambu_studio_and_orca_find_each_parts_name_and_filament():
    """They match a part's id in model_settings.config with a component's object."""
    made = rsprint.render("models", settings={"players": ["Foxes & <Owls>"]}, formats="pdf")
    assert list(made) == ["models-guide.pdf", "models/set-01.3mf", "models/bambu-orca/set-01.3mf"]
    archive = ZipFile(BytesIO(made["models/bambu-orca/set-01.3mf"]))
    model, config = (
        ElementTree.fromstring(archive.read(name))
        for name in ("3D/3dmodel.model", "Metadata/model_settings.config")
    )
    (whole,) = config
    assert whole.get("id") == model.find("{*}build/{*}item").get("objectid")
    assert whole.find("metadata[@key='name']").get("value") == "Foxes & <Owls>"
    names = {each.get("id"): each.get("name") for each in model.iterfind(".//{*}object")}
    components = [each.get("objectid") for each in model.iterfind(".//{*}component")]
    parts = {part.get("id"): [each.get("value") for each in part] for part in whole.iter("part")}
    assert parts == {id_: [names[id_], str(n)] for n, id_ in enumerate(components, 1)}
    assert len(parts) == 4


def test_the_guide_names_the_folders_and_fine_tiles_get_a_note():
    kit = rsprint.make("models", settings={"players": 1, "tiles": {"side": 20}}, formats="pdf")
    (guide,) = texts("out/models-guide.pdf")
    assert all(words in guide for words in ("models/bambu-orca", "PrusaSlicer", "4. “back”"))
    assert "0.4 mm nozzle" in kit.notes[0]
    rsprint.make("models", settings={"players": 1, "models": {"slicer": "prusa"}}, formats="pdf")
    assert list(Path("out/models").rglob("*.3mf")) == [Path("out/models/set-01.3mf")]
