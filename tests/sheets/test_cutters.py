import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import ezdxf
import ezdxf.path
import numpy as np
import pytest
from PIL import Image
from shapely import LineString, Polygon, box, contains_xy, union_all
from shapely.affinity import scale, translate

import rsprint
from support.pages import MM, sizes, smallest_type, texts
from support.paths import marks
from support.pictures import Picture, dots_of, pdf_pictures, svg_picture
from support.tiles import ON_TILE, Print, differing

PIXEL = 25.4 / 300


def make(cutter, *, paper="A4", players=1, theme="bright", **tiles):
    settings = {"paper": paper, "players": players, "theme": theme}
    settings["tiles"] = {"cutter": cutter, **tiles}
    return rsprint.make("tiles", settings=settings, formats="pdf")


def faces(kit, face="front", **where):
    return [f for f in kit.tiles if f["face"] == face and where.items() <= f.items()]


def places_of(pixels, per_mm):
    """The x and the y of each pixel that is set."""
    return (np.argwhere(pixels).T[::-1] + 0.5) / per_mm


def expected_marks(width, height, inset, count):
    top_left = box(-0.25, -0.25, 20, 0.25) | box(-0.25, -0.25, 0.25, 20)
    top_left = translate(top_left, inset, inset)
    flips = [(-1, 1), (1, -1), (1, 1), (-1, -1)][: 4 if count == 4 else 2]
    angles = [scale(top_left, *flip, origin=(width / 2, height / 2)) for flip in flips]
    return union_all(angles + [box(inset, inset, inset + 5, inset + 5)] * (count == 3))


@pytest.mark.parametrize(
    ("cutter", "count", "paper", "orientation", "margin", "inset"),
    [
        ("silhouette", 3, "A4", "auto", 6, 10),
        ("silhouette-4", 4, "Letter", "landscape", 12, 13),
        ("silhouette-4", 4, "A5", "auto", 6, 10),
    ],
)
def test_marks_are_as_the_sheet_says_and_stand_alone(
    cutter, count, paper, orientation, margin, inset
):
    tiles = {"cutter": cutter, "orientation": orientation, "side": 24}
    settings = {"paper": paper, "margin": margin, "theme": "classic", "tiles": tiles}
    rsprint.make("tiles", settings=settings | {"players": 2}, formats="pdf")
    width, height = sizes("out/tiles.pdf")[0]
    assert (width > height) == (orientation == "landscape")
    expected = expected_marks(width, height, inset, count)
    black = union_all([m.area for m in marks("out/tiles.pdf") if m.fill == (0, 0, 0)])
    assert black.hausdorff_distance(expected) < 0.01
    reach = inset + 21
    for page, allowed in zip(pdf_pictures("out/tiles.pdf"), (expected, Polygon()), strict=False):
        x, y = places_of(page.pixels.min(axis=2) < 250, 4)
        near = (np.minimum(x, width - x) < reach) & (np.minimum(y, height - y) < reach)
        assert contains_xy(allowed.buffer(0.5), x[near], y[near]).all()
        assert not page.has_ink_in_margin(margin)
    said = f"Set {count} registration marks: length 20 mm, thickness 0.5 mm, inset {inset} mm"
    assert said in texts("out/tiles.pdf")[0]
    assert all("Eulenspiele" in text for text in texts("out/tiles.pdf"))
    assert smallest_type("out/tiles.pdf") >= 5.99


def test_cut_files_lie_over_the_printed_tiles_and_are_centred():
    kit = make("silhouette", players=3, backs="none", corner_radius=2)
    assert len(faces(kit)) == 30
    for number, page in enumerate(pdf_pictures("out/tiles.pdf"), start=1):
        fronts, name = faces(kit, page=number), f"out/cut/cut-{number:02}"
        assert [dots_of(page, f["corners"]) for f in fronts] == [f["dots"] for f in fronts]
        rims = union_all([Polygon(f["corners"]).buffer(-2).buffer(2).exterior for f in fronts])
        paths = map(ezdxf.path.make_path, ezdxf.readfile(f"{name}.dxf").modelspace())
        cuts = union_all(
            [LineString([(p.x, 297 - p.y) for p in e.flattening(0.01)]) for e in paths]
        )
        assert cuts.hausdorff_distance(rims) < 0.03
        left, top, right, bottom = cuts.bounds
        assert (left + right, top + bottom) == pytest.approx((210, 297), abs=0.03)
        said = f"measure {right - left:.0f} × {bottom - top:.0f} mm"
        assert said in texts("out/tiles.pdf")[number - 1]
        x, y = places_of(svg_picture(f"{name}.svg", page).pixels.min(axis=2) < 250, 4)
        assert contains_xy(rims.buffer(0.5), x, y).all()
        assert (x.min(), y.min(), x.max(), y.max()) == pytest.approx(cuts.bounds, abs=0.5)
    view = re.search(r'viewBox="0 0 (\S+) (\S+)"', Path("out/cut/cut-01.svg").read_text())
    assert [float(points) * MM for points in view.groups()] == pytest.approx([210, 297], abs=0.01)


def test_inkscape_opens_the_cuts_at_true_size():
    if not shutil.which("inkscape"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs Inkscape")
    tiles = union_all([Polygon(f["corners"]) for f in faces(make("silhouette"))])
    command = ["inkscape", "--query-id=cut", "-X", "-Y", "-W", "-H", "out/cut/cut-01.svg"]
    answer = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    x, y, width, height = (float(pixels) * 25.4 / 96 for pixels in answer.split())
    assert (x, y, x + width, y + height) == pytest.approx(tiles.bounds, abs=0.1)


def test_fronts_have_bleed_and_no_outline():
    fronts = faces(make("silhouette", theme="classic", backs="none"))
    (page,) = pdf_pictures("out/tiles.pdf", 6)
    for front in fronts:
        tile = Polygon(front["corners"])
        assert page.at(tile.exterior.segmentize(0.1).coords).min() > 200
        assert page.at(tile.buffer(1).exterior.coords).min(axis=1).max() < 250


@pytest.mark.parametrize("backs", ["duplex-long", "duplex-short", "manual"])
def test_backs_meet_their_fronts(backs):
    tiles = {"cutter": "silhouette", "backs": backs, "back_offset": {"x": 6, "y": -2}}
    printed = Print({"players": 2, "tiles": tiles}, per_mm=4)
    assert "upright" in printed.notes[0]
    first = {}
    for front, back in zip(printed.of("front"), printed.of("back"), strict=True):
        flip = (1, -1) if backs == "duplex-short" else (-1, 1)
        behind = translate(scale(Polygon(front["corners"]), *flip, origin=(105, 148.5)), 6, -2)
        assert behind.hausdorff_distance(Polygon(back["corners"])) < 0.01
        seen = printed.sample(back, ON_TILE, (1, 1))
        assert differing(seen, first.setdefault(front["player"], seen)) < 0.02
        assert not printed.picture(back).has_ink_in_margin(6)
    assert differing(*first.values()) > 0.3


def test_calibration_lies_the_way_of_the_sheets():
    rsprint.make("calibrate", settings={"tiles": {"cutter": "silhouette"}}, formats="pdf")
    assert sizes("out/calibrate.pdf")[0] == (210, 297)


def test_without_ezdxf_the_svg_is_still_made(monkeypatch):
    monkeypatch.setitem(sys.modules, "ezdxf", None)
    assert "pip install ezdxf" in make("silhouette").notes[0]
    assert os.listdir("out/cut") == ["cut-01.svg"]


@pytest.mark.parametrize("options", ["--players 1 --side 49.2", "--players 2 --backs none"])
def test_pictures_are_opaque_on_the_tiles_alone_and_as_large_as_stated(cli, options):
    result = cli(f"tiles --cutter cricut --format pdf --json {options}")
    fronts, summary = result.json, result.err
    assert len(fronts) == 10 * int(options.split()[1])
    for path in Path("out/cut").iterdir():
        with Image.open(path) as image:
            image.load()
        width, height = image.width * PIXEL, image.height * PIXEL
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert image.width <= 6.75 * 300
        assert image.height <= 9.25 * 300
        assert path.name.endswith(f"-{width / 10:.2f}x{height / 10:.2f}cm.png")
        assert f"{width / 10:.2f} x {height / 10:.2f} cm" in " ".join(summary.split())
        assert image.getbbox() == pytest.approx((0, 0, *image.size), abs=1)
        own = [f for f in fronts if f["file"] == f"cut/{path.name}"]
        picture = Picture(image, width, height)
        assert [dots_of(picture, f["corners"]) for f in own] == [f["dots"] for f in own]
        tiles = union_all([Polygon(f["corners"]) for f in own])
        alpha = np.asarray(image.getchannel("A"))[::7, ::7]
        x, y = (np.indices(alpha.shape)[::-1] * 7 + 0.5) * PIXEL
        assert (alpha[contains_xy(tiles, x, y)] == 255).all()
        assert (alpha[~contains_xy(tiles.buffer(PIXEL), x, y)] == 0).all()
        assert picture.at(tiles.geoms[0].buffer(-0.3).exterior.segmentize(0.1).coords).min() > 200


def test_backs_are_equal_wherever_the_picture_lands():
    kit = make("cricut", players=2)
    for player, page in enumerate(pdf_pictures("out/tiles-backs.pdf"), start=1):
        centres = [np.mean(f["corners"], axis=0) for f in faces(kit, player=player)]
        for landing in ((16, 19), (23.3, 31)):
            on_front = (ON_TILE / 2 + centre + landing for centre in centres)
            first, *others = (page.at(points * (-1, 1) + (210, 0)) for points in on_front)
            assert first.std(axis=0).max() > 20
            assert max(differing(first, other) for other in others) < 0.02
    for path in ("out/tiles-backs.pdf", "out/tiles-guide.pdf"):
        assert all("Eulenspiele" in text for text in texts(path))
        assert smallest_type(path) >= 5.99


@pytest.mark.parametrize(
    ("cutter", "backs"), [("silhouette", "manual"), ("cricut", "manual"), ("cricut", "none")]
)
def test_the_largest_side_is_the_largest(cli, cutter, backs):
    refusal = cli(f"tiles --cutter {cutter} --backs {backs} --side 200")
    largest = float(re.search(r"fits is ([\d.]+)mm", refusal.err)[1])
    settings = f"tiles: {{cutter: {cutter}, backs: {backs}, side: %.1f}}"
    assert cli("check", settings % largest).status == 0
    assert cli("tiles", settings % (largest + 0.1)).status == 2


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("silhouette --backs fold", "choose from duplex-long"),
        ("cricut --backs separate", "choose from duplex-long"),
        ("silhouette --paper 100x150mm", "take larger paper"),
        ("silhouette --paper 420x594mm", "305x610mm"),
        ("cricut --paper A5", "take A4 or Letter"),
    ],
)
def test_what_a_machine_cannot_take_is_refused(cli, options, advice):
    result = cli(f"tiles --cutter {options}")
    assert (result.status, advice in result.err) == (2, True)


def test_what_is_left_out_is_noted():
    cut, names = make("cricut", players=["Mia"], names=True, cut="svg", corner_radius=2).notes
    assert "tiles.cut has no effect" in cut
    assert "no names" in names


def test_equal_cricut_pictures_are_written_once():
    kit = rsprint.make("tiles", settings={"tiles": {"cutter": "cricut", "sets": 12}}, formats="pdf")
    (picture,) = Path("out/cut").iterdir()
    assert {entry["file"] for entry in kit.tiles} == {f"cut/{picture.name}"}
    (guide,) = texts("out/tiles-guide.pdf")
    assert ("12 times" in guide, len(texts("out/tiles-backs.pdf"))) == (True, 12)
