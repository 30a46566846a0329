"""Folds the printed nets, in thought."""

import math
from pathlib import Path

import pytest
from shapely import Polygon, union_all
from shapely.ops import polygonize

import rsprint
from support.pages import marks, sizes, smallest_type, texts

BOX = "out/box.pdf"


def nets():
    """The pieces that the dashed lines divide each cut outline into: base, walls and tabs."""
    for page in range(1, len(sizes(BOX)) + 1):
        found = marks(BOX, page)
        for cut in (m for m in found if m.stroke and len(m.points) == 31 and not m.dashed):
            assert cut.area.is_valid, "the net overlaps itself"
            folds = [m.line for m in found if m.dashed and cut.area.buffer(0.01).contains(m.line)]
            pieces = sorted(
                polygonize(union_all([cut.line, *folds], grid_size=0.001)), key=lambda p: -p.area
            )
            assert len(pieces) == 13
            yield pieces[0], pieces[1:7], pieces[7:]


def edges(piece):
    points = piece.simplify(0.01).exterior.coords
    return sorted(map(math.dist, points, points[1:]))


@pytest.mark.parametrize(
    ("paper", "side", "thickness", "players"),
    [("A4", 35, 0.4, 6), ("Letter", 35, 2, 6), ("A4", 20, 0.2, 1), ("A3", 60, 1.5, 4)],
)
def test_edges_that_meet_are_equal_and_the_stacks_fit(paper, side, thickness, players):
    settings = {"paper": paper, "players": players, "tiles": {"side": side}}
    rsprint.make("box", settings=settings | {"box": {"thickness": thickness}}, formats="pdf")
    sizes_found = []
    for base, walls, tabs in nets():
        length = edges(base)[0]
        depth = walls[0].area / length
        assert edges(base) == pytest.approx([length] * 6, abs=0.01)
        assert base.area == pytest.approx(length**2 * 3 * math.sqrt(3) / 2, rel=0.001)
        for wall in walls:
            assert edges(wall) == pytest.approx(sorted([length, depth] * 2), abs=0.01)
            assert wall.intersection(base).length == pytest.approx(length, abs=0.01)
        assert all(edges(tab)[-1] == pytest.approx(depth, abs=0.01) for tab in tabs)
        sizes_found.append((base, length, depth))
    (_, lid, lid_depth), (base, tray, depth) = sizes_found
    assert 0.4 < (lid - tray) * math.sqrt(3) / 2 < 1, "the lid must slide over the tray's walls"
    assert lid_depth <= depth + 0.6
    assert depth > math.ceil(players / 3) * 10 * thickness
    centre = complex(*base.centroid.coords[0])
    towards = [(complex(*p) - centre) / tray * side for p in base.simplify(0.01).exterior.coords]
    for first in (0, 2, 4):
        stack = Polygon(
            [((centre + p).real, (centre + p).imag) for p in (0, *towards[first : first + 3])]
        )
        assert edges(stack) == pytest.approx([side] * 4, abs=0.01)
        assert base.contains(stack.buffer(1))


def test_a_class_gets_a_numbered_box_for_every_six_sets():
    rsprint.make("box", settings={"tiles": {"sets": 14}}, formats="pdf")
    pages = texts(BOX)
    assert [f"Box {n}" in page for n, page in enumerate(pages, start=1)] == [True] * 3
    assert "20 tiles" in pages[2]


def test_a_net_that_needs_the_whole_page_follows_its_guide():
    settings = {"paper": "100x106mm", "players": 1, "tiles": {"side": 20}}
    rsprint.make("box", settings=settings, formats="pdf")
    assert ["Score the dashed lines" in page for page in texts(BOX)] == [True, False, False]
    assert len(list(nets())) == 2


def test_a_small_lid_carries_its_number_on_the_walls():
    rsprint.make("box", settings={"tiles": {"side": 15, "sets": 7}}, formats="pdf")
    assert texts(BOX)[1].count("Box 2") == 1 + 3
    assert smallest_type(BOX) >= 6


def test_a_box_that_does_not_fit_is_refused_but_does_not_stop_the_kit(cli):
    assert cli("all --format pdf").status == 0
    refused = cli("box", "tiles: {side: 120mm}\nplayers: 1")
    assert refused.status == 2
    assert "does not fit A4" in refused.err
    result = cli("all --format pdf")
    assert result.status == 0
    assert "no box was made" in result.err
    assert not Path(BOX).exists(), "the box for the earlier tiles must not pass for a new one"
