"""The tile sheets, read back from the rendered pages."""

import math
from functools import cache
from itertools import combinations
from tempfile import TemporaryDirectory

import numpy as np
import pikepdf
import pytest
from shapely import MultiPoint, Point, Polygon, union_all

import rsprint
from support.cases import TILE_NAMES
from support.checker import is_clockwise, name_of
from support.pages import sizes, texts
from support.paths import marks
from support.pictures import dots_of, pdf_pictures
from support.tiles import ON_TILE, WITH_BLEED, Print, differing

BACKS = ["duplex-long", "duplex-short", "manual", "fold", "separate", "none"]
COLOURS = ["c81e2d", "2ea3e6", "ffd23c", "45207a", "1e8f45", "ff9cd2"]


@cache
def usual_backs():
    with TemporaryDirectory() as out:
        printed = Print({"tiles": {"backs": "duplex-long"}}, out)
    return printed.one_back_each(WITH_BLEED)


def off_centre(printed, back):
    """How far the pattern's centre of symmetry lies from the tile's centre, in millimetres."""

    def lopsided(shift):
        ink = printed.sample(back, ON_TILE, shift).sum(axis=1)
        return ink - ink[::-1]

    slopes = [(lopsided(step) - lopsided(-step)) / 0.2 for step in np.eye(2) * 0.1]
    # Stripes have no centre along their length: rcond leaves that direction out.
    return math.hypot(*np.linalg.lstsq(np.array(slopes).T, lopsided((0, 0)), rcond=0.3)[0])


def turned_over(front, printed, backs, fold):
    """Where a front's corners lie on the other side of the paper, and on which page."""
    page = printed.picture(front)
    about_upright = (page.height > page.width) == (backs != "duplex-short")
    if backs == "fold":
        about_upright = fold[0][0] == pytest.approx(fold[1][0])
    corners = [
        (page.width - x, y) if about_upright else (x, page.height - y) for x, y in front["corners"]
    ]
    number = front["page"] + backs.startswith("duplex")
    number += len(printed.pages["tiles.pdf"]) // 2 * (backs == "separate")
    return ("tiles-backs.pdf" if backs == "manual" else "tiles.pdf", number), corners


def check_sheets(settings):
    backs, players = settings["tiles"]["backs"], settings["players"]
    printed = Print(settings)
    fronts = printed.of("front")
    read = [(f["player"], dots_of(printed.picture(f), f["corners"])) for f in fronts]
    assert read == [(front["player"], front["dots"]) for front in fronts]
    assert sorted((player, name_of(dots)) for player, dots in read) == [
        (player + 1, name) for player in range(players) for name in TILE_NAMES
    ]
    for face in printed.faces:
        a, b, c, d = face["corners"]
        assert is_clockwise(a, b, c)
        assert [*map(math.dist, (a, b, c, d, b), (b, c, d, a, d))] == pytest.approx(
            [35] * 5, abs=0.01
        )
    assert not any(p.has_ink_in_margin(6) for pages in printed.pages.values() for p in pages)
    assert len(printed.of("back")) == (0 if backs == "none" else len(fronts))
    fold = backs == "fold" and next(m.points for m in marks("out/tiles.pdf") if m.dashed)
    for front in fronts if backs != "none" else ():
        place, corners = turned_over(front, printed, backs, fold)
        (back,) = [
            back
            for back in printed.of("back")
            if (back["file"], back["page"]) == place
            and all(min(math.dist(c, own) for own in back["corners"]) < 0.01 for c in corners)
        ]
        assert back["player"] == front["player"]
        assert "dots" not in back
        check_back(printed, back)


def check_back(printed, back):
    seen, usual = printed.sample(back, WITH_BLEED), usual_backs()[back["player"]]
    assert differing(seen, usual) < 0.002, "not this player's whole pattern"
    assert off_centre(printed, back) < 0.1
    own = np.array(list(bytes.fromhex(COLOURS[back["player"] - 1])))
    bare = np.abs(usual - own).max(axis=1) < 1
    # Smoothing moves a sample at a motif's edge a little; a neighbour's ground moves it far.
    assert np.abs(seen[bare] - own).max() < 70, "another colour lies within 2 mm of the cut"


def pairwise_cases():
    """Any two values of different dimensions meet in some case."""
    papers, counts, layouts = ["A4", "Letter", "A3"], [1, 4, 6], ["shared", "spaced"]
    return [
        (paper, counts[(i + j) % 3], layouts[(i + j // 3) % 2], backs)
        for j, backs in enumerate(BACKS)
        for i, paper in enumerate(papers)
    ]


@pytest.mark.parametrize(("paper", "players", "layout", "backs"), pairwise_cases())
def test_fronts_and_backs(paper, players, layout, backs):
    check_sheets({"paper": paper, "players": players, "tiles": {"layout": layout, "backs": backs}})


@pytest.mark.parametrize("backs", BACKS[:5])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_either_way_up(orientation, backs):
    check_sheets({"players": 2, "tiles": {"backs": backs, "orientation": orientation}})
    width, height = sizes("out/tiles.pdf")[0]
    assert (width > height) == (orientation == "landscape")


def test_a_back_that_is_a_little_off_would_be_noticed():
    printed = Print({"players": 1})
    back = printed.of("back")[0]
    moved = back | {"corners": [(x + 0.13, y) for x, y in back["corners"]]}
    assert off_centre(printed, moved) > 0.1


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sixty_tiles_take_two_sheets(paper):
    rsprint.make("tiles", settings={"paper": paper}, formats="pdf")
    assert len(sizes("out/tiles.pdf")) == 4


@pytest.mark.parametrize("theme", ["bright", "classic", "light-ink"])
def test_the_black_and_white_palette_has_no_colour_and_no_grey(theme):
    parts = () if theme == "bright" else ("tiles",)
    settings = {"palette": "black-white", "theme": theme}
    for path in rsprint.make(*parts, settings=settings, formats="pdf").files:
        for page in (1, min(2, len(sizes(path)))):
            used = {colour for mark in marks(path, page) for colour in (mark.fill, mark.stroke)}
            assert used <= {None, (0, 0, 0), (255, 255, 255)}


@pytest.mark.parametrize("side", [15, 35, 60])
def test_dots_are_clear_of_a_cut_1_mm_off_and_red_ones_are_open(side):
    kit = rsprint.make("tiles", settings={"players": 1, "tiles": {"side": side}}, formats="pdf")
    circles = [mark for mark in marks("out/tiles.pdf") if mark.curved and mark.fill]
    arcs = [mark for mark in marks("out/tiles.pdf") if mark.curved and not mark.fill]
    for front in (face for face in kit.tiles if face["page"] == 1):
        tile = Polygon(front["corners"])
        inside = [mark for mark in circles if tile.buffer(-0.2).contains(mark.area)]
        dots = [mark for mark in inside if mark.fill != (255, 255, 255)]
        assert len(dots) == 4
        assert len(inside) - 4 == front["dots"].count("R")
        gaps = [tile.exterior.distance(arc.line) for arc in arcs if tile.contains(arc.line)]
        assert [gap - side / 120 > 1.2 for gap in gaps] == [True] * 4
        for dot in dots:
            radius = dot.area.centroid.distance(Point(dot.points[0]))
            assert tile.exterior.distance(dot.area.centroid) - radius > 1.2
            assert radius >= side * (0.11 if side >= 35 else 0.06)


def test_every_sheet_has_cuts_from_edge_to_edge_and_marks_for_a_ruler():
    kit = rsprint.make("tiles", settings={"players": 4}, formats="pdf")
    for page, blocks in ((1, 3), (3, 1)):
        tiles = [Polygon(face["corners"]) for face in kit.tiles if face["page"] == page]
        artwork = union_all([tile.buffer(0.01) for tile in tiles])
        lines = [m.line for m in marks("out/tiles.pdf", page) if m.stroke and not m.curved]
        lines = [line for line in lines if len(line.coords) == 2]
        cuts = [line for line in lines if artwork.contains(line)]
        assert (
            sorted(round(cut.length, 2) for cut in cuts) == [70] * 6 * blocks + [175] * 3 * blocks
        )
        assert all(union_all(cuts).buffer(0.01).contains(tile.exterior) for tile in tiles)
        ticks = [line for line in lines if 0.3 < line.distance(artwork) < 1]
        for cut in cuts:
            for end in map(Point, cut.coords):
                in_line = (
                    MultiPoint([*cut.coords, *t.coords]).convex_hull.area < 0.2
                    for t in ticks
                    if t.distance(end) < 1
                )
                assert any(in_line)


def test_spaced_tiles_can_have_round_corners():
    tiles = {"layout": "spaced", "corner_radius": "3mm"}
    kit = rsprint.make("tiles", settings={"players": 1, "tiles": tiles}, formats="pdf")
    outlines = [m.area for m in marks("out/tiles.pdf") if m.stroke == (98, 98, 98) and m.curved]
    fronts = [Polygon(face["corners"]) for face in kit.tiles if face["page"] == 1]
    assert len(outlines) == 10
    assert all(tile.buffer(0.01).contains(cut) for tile, cut in zip(fronts, outlines, strict=True))
    assert min(a.distance(b) for a, b in combinations(fronts, 2)) > 5


@pytest.mark.parametrize(
    ("backs", "duplex", "advice"),
    [
        ("duplex-long", "/DuplexFlipLongEdge", "long edge"),
        ("duplex-short", "/DuplexFlipShortEdge", "short edge"),
        ("manual", "/Simplex", "Feed direction"),
        ("fold", "/Simplex", "Fold along"),
    ],
)
def test_every_page_says_how_to_print_it_and_has_a_true_ruler(backs, duplex, advice):
    for path in rsprint.make("tiles", settings={"tiles": {"backs": backs}}, formats="pdf").files:
        with pikepdf.open(path) as pdf:
            assert pdf.Root.ViewerPreferences.Duplex == duplex
            assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        for number, text in enumerate(texts(path), start=1):
            assert all(words in text for words in ("actual size", "must measure 100 mm", advice))
            assert any(m.line.length == pytest.approx(100, abs=0.01) for m in marks(path, number))


def test_backs_for_turning_by_hand_can_come_in_reverse_order(cli):
    same, reverse = (
        cli(
            f"tiles --backs manual --sets 9 --format pdf --json --out {order} --back-order {order}"
        ).json
        for order in ("same", "reverse")
    )
    assert texts("reverse/tiles.pdf") == texts("same/tiles.pdf")
    pages = zip(
        pdf_pictures("same/tiles-backs.pdf"),
        pdf_pictures("reverse/tiles-backs.pdf")[::-1],
        strict=True,
    )
    assert [np.array_equal(first.pixels, second.pixels) for first, second in pages] == [True] * 3
    moved = [face | {"page": 4 - face["page"]} if face["face"] == "back" else face for face in same]
    assert sorted(moved, key=lambda face: (face["file"], face["page"])) == sorted(
        reverse, key=lambda face: (face["file"], face["page"])
    )


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_sheets_for_turning_by_hand_say_which_order_a_printer_needs(orientation, language):
    tiles = {"backs": "manual", "orientation": orientation}
    for path in rsprint.make(
        "tiles", settings={"language": language, "tiles": tiles}, formats="pdf"
    ).files:
        assert all("back_order: reverse" in text for text in texts(path))


def test_a_class_of_28_gets_28_different_backs():
    printed = Print({"tiles": {"sets": 28}}, per_mm=6)
    assert len(printed.of("front")) == 280
    seen = {}
    for back in printed.of("back"):
        sample = printed.sample(back, ON_TILE)
        assert differing(sample, seen.setdefault(back["player"], sample)[::-1]) < 0.001
    assert min(differing(a, b) for a, b in combinations(seen.values(), 2)) > 0.001


def test_colour_and_pattern_can_be_set():
    printed = Print({"players": [{"colour": "#2ea3e6", "pattern": "waves"}, "Owls"]})
    first, second = (printed.sample(printed.of("back")[i], WITH_BLEED) for i in (0, 10))
    assert differing(first, usual_backs()[2]) < 0.002 < differing(second, first)


def test_back_offset_turns_and_then_moves_the_backs_alone():
    plain = Print({"players": 1}, "plain")
    moved = Print({"players": 1, "tiles": {"back_offset": {"x": 2, "y": "-1mm", "angle": 1}}})
    assert moved.of("front") == plain.of("front")
    centre, turn = (
        complex(148.5, 105),
        complex(math.cos(math.radians(1)), math.sin(math.radians(1))),
    )
    for before, after in zip(plain.of("back"), moved.of("back"), strict=True):
        expected = [(complex(*c) - centre) * turn + centre + 2 - 1j for c in before["corners"]]
        assert [complex(*c) for c in after["corners"]] == pytest.approx(expected, abs=0.001)
        check_back(moved, after)


def test_a_size_that_cannot_fit_is_refused_with_the_largest_that_can(cli):
    refused = cli("tiles --side 30cm")
    largest = float(refused.err.split("fits is ")[1].split("mm")[0])
    assert refused.status == 2
    assert cli(f"tiles --players 1 --format pdf --side {largest}").status == 0
    assert cli(f"tiles --players 1 --format pdf --side {largest + 0.1:.1f}").status == 2
