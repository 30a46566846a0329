"""Folds the printed box, in thought."""

import math
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from shapely import affinity

import rsprint
from support.nets import fold
from support.pages import letters, overlapping_letters, sizes, smallest_type, text_in, texts
from support.pictures import pdf_pictures

BOX = "out/box.pdf"
ROW = math.sqrt(3) / 2


def make(style="hexagon", thickness=0.4, **settings):
    box = {"style": style, "thickness": thickness}
    return rsprint.make("box", settings=settings | {"box": box}, formats="pdf")


def sides(area):
    return sorted(math.dist(*ends) for ends in pairwise(area.exterior.coords))


def check_lid(lid, tray):
    play = (lid.base.length - tray.base.length) / {4: 8, 6: 6 / ROW}[len(tray.walls)]
    assert 0.4 < play < 1, "the lid must slide over the tray's walls"
    assert all(a > b for a, b in zip(sides(lid.base), sides(tray.base), strict=True))
    assert 9 <= round(lid.depth, 1) <= tray.depth + 0.6


def check_no_line_shows(box):
    for shell in box.shells:
        for face in shell.bases + shell.walls:
            assert box.lines[face.page].distance(face.area) > 0.15


def stacks_in(base, side):
    """How many fill the base, with a little play all round."""
    snug = base.buffer(-1.2, join_style="mitre")
    assert all(round(length / side, 2).is_integer() for length in sides(snug))
    count = snug.area / (side**2 * ROW)
    assert count == pytest.approx(round(count), abs=0.01)
    return round(count)


@pytest.mark.parametrize(
    ("paper", "side", "thickness", "players", "sheets", "split"),
    [
        ("A4", 35, 0.4, 6, 1, False),
        ("Letter", 35, 0.4, 6, 1, False),
        ("Letter", 35, 2, 6, 2, False),
        ("Letter", 35, 3, 6, 2, True),
        ("A4", 35, 5, 4, 2, True),
        ("A4", 20, 0.2, 1, 1, False),
    ],
)
def test_the_hexagon_holds_three_stacks(paper, side, thickness, players, sheets, split):
    make("hexagon", thickness, paper=paper, players=players, tiles={"side": side})
    box = fold(BOX)
    lid, tray = box.shells
    check_lid(lid, tray)
    check_no_line_shows(box)
    assert stacks_in(tray.base, side) == 3
    assert tray.depth > math.ceil(players / 3) * 10 * thickness
    assert (len(sizes(BOX)), bool(box.lettered)) == (sheets, split)
    assert ("Each letter is there twice" in texts(BOX)[0]) == split
    assert all("must measure 100 mm" in page for page in texts(BOX))


@pytest.mark.parametrize(
    ("paper", "thickness", "players", "copies", "sheets"),
    [("A4", 0.4, 6, 2, 3), ("Letter", 3, 5, 2, 4), ("A4", 3, 6, 2, 4), ("Letter", 0.4, 2, 200, 3)],
)
def test_the_case_holds_stacks_book_rules_and_pad(paper, thickness, players, copies, sheets):
    make("case", thickness, paper=paper, players=players, scores={"copies": copies})
    box = fold(BOX)
    lid, tray, *wells = box.shells
    check_lid(lid, tray)
    check_no_line_shows(box)
    width, _, _, length = sides(tray.base)
    for inside, whole in zip((width, length), sizes(BOX)[0], strict=True):
        assert 2 < inside - whole / 2 < 6
    layers = math.ceil(players / sum(stacks_in(well.base, 35) for well in wells))
    assert len(wells) == (1 if thickness < 1 else 2)
    assert sum(sides(well.base.minimum_rotated_rectangle)[0] for well in wells) < length
    for well in wells:
        assert sides(well.base.minimum_rotated_rectangle)[-1] < width
        assert well.depth > layers * 10 * thickness
        assert 0 < tray.depth - well.depth - (5 + 1 + max(5, copies / 10)) < 5
    assert len(sizes(BOX)) == sheets


@pytest.mark.parametrize(("side", "parts"), [(120, 2), (150, 3)])
def test_a_base_that_is_larger_than_the_paper_is_split_too(side, parts):
    make(players=1, tiles={"side": side})
    box = fold(BOX)
    _, tray = box.shells
    assert len(tray.bases) == parts
    assert sum(face.area.area for face in tray.bases) > 3 * side**2 * ROW
    check_no_line_shows(box)


@pytest.mark.parametrize("style", ["hexagon", "case"])
def test_the_lids_colour_is_unbroken_to_its_edges_and_runs_past_the_cuts(style):
    make(style)
    lid = fold(BOX).shells[0]
    picture = pdf_pictures(BOX, 8)[lid.walls[0].page - 1]

    def around(wall, distance):
        ring = wall.area.buffer(distance, join_style="mitre").exterior
        return [ring.interpolate(step / 200, normalized=True) for step in range(200)]

    for wall in lid.walls:
        beyond = [point for point in around(wall, 1.15) if point.distance(lid.base) > lid.depth + 1]
        assert len(beyond) > 30
        colours = picture.at([point.coords[0] for point in around(wall, -0.25) + beyond])
        assert np.abs(colours - (212, 32, 44)).max() < 40


@pytest.mark.parametrize("style", ["hexagon", "case"])
def test_title_dedication_and_picture_are_on_the_lid(style):
    Image.new("RGB", (1800, 1200), "#00ff00").save("photo.png")
    kit = make(style, title="Foxes", dedication="For the Owls", picture="photo.png")
    lid, tray, *_ = fold(BOX).shells
    page = lid.bases[0].page
    assert text_in(BOX, page, lid.base) == "Rot&SchwarzFoxesFortheOwls"
    assert "Eulenspiele" in text_in(BOX, tray.bases[0].page, tray.base)
    (x, y), top = lid.base.centroid.coords[0], lid.base.bounds[1]
    inner = affinity.scale(lid.base, 0.97, 0.97).exterior.coords
    upper = [point for point in inner if point[1] < y + 1]
    colours = pdf_pictures(BOX, 3)[page - 1].at([*upper, (x, top - 1)])
    assert [green > 250 > red for red, green, _ in colours] == [True] * len(upper) + [False]
    assert kit.notes == []


@pytest.mark.parametrize("style", ["hexagon", "case"])
def test_the_longest_words_are_printed_whole_and_clear_of_the_folds(style):
    title, dedication = ("Die Füchse spielen " * 7)[:120], "Viel Spaß, Eule! " * 35
    kit = make(style, title=title, dedication=dedication, language="de", paper="Letter")
    lid, tray, *_ = fold(BOX).shells
    for shell, text in ((lid, title), (tray, dedication)):
        page = shell.bases[0].page
        assert text.replace(" ", "") in text_in(BOX, page, shell.base)
        assert min(shell.base.exterior.distance(each.box) for each in letters(BOX, page)) > 1
        assert overlapping_letters(BOX, page) == []
    assert kit.notes == []


def test_a_class_gets_a_numbered_box_for_every_six_sets():
    make(tiles={"sets": 14})
    tops = [lid.bases[0] for lid in fold(BOX).shells[:3]]
    assert {(top.page, text_in(BOX, *top)[-4:]) for top in tops} == {
        (number, f"Box{number}") for number in (1, 2, 3)
    }
    assert "20 tiles" in texts(BOX)[2]


def test_on_tiny_paper_the_steps_come_first_on_their_own():
    make(paper="100x106mm", players=1, tiles={"side": 20})
    assert ["Score first" in page for page in texts(BOX)] == [True, False, False]
    assert len(fold(BOX).shells) == 2


def test_a_small_lid_carries_its_number_on_the_walls():
    make(tiles={"side": 15, "sets": 7})
    lids = fold(BOX).shells[:2]
    walls = [text_in(BOX, *wall) for lid in lids for wall in lid.walls]
    assert (walls.count("Box1"), walls.count("Box2")) == (3, 3)
    assert smallest_type(BOX) >= 6


def test_the_advice_for_a_box_that_cannot_be_made_works(cli):
    refused = cli("box --style case --side 120mm --players 3 --format pdf")
    assert refused.status == 2
    largest = int(re.search(r"tiles of up to (\d+)mm", refused.err)[1])
    for side, status in ((largest, 0), (largest + 1, 2)):
        assert cli(f"box --style case --side {side} --players 3 --format pdf").status == status
    assert "write 'style: hexagon'" in refused.err
    assert "copies" not in refused.err


def test_a_box_that_cannot_be_made_does_not_stop_the_kit(cli):
    make()
    small = "players: 3\ntangram: {figures: cat}\nstarter: {figures: bee}\n"
    result = cli("all --format pdf", small + "tiles: {side: 120mm}\nbox: {style: case}")
    assert result.status == 0
    assert "box is left out" in result.err
    assert not Path(BOX).exists(), "the box for the earlier tiles must not pass for a new one"


@pytest.mark.parametrize(("language", "word"), [("en", "glue"), ("de", "kleben")])
def test_each_tab_of_the_insert_says_glue(language, word):
    make("case", 0.4, language=language)
    labels = sum(page.split().count(word) for page in texts(BOX))
    assert labels >= 4 + 4 + 6  # the lid's, the tray's and the insert's


@pytest.mark.parametrize(
    ("settings", "thickness"),
    [
        ("tiles: {cutter: laser}", "3"),
        ("models: {thickness: 4}", "4"),
        ("models: {thickness: 4}\nbox: {thickness: 0.4mm}", "0.4"),
        ("tiles: {cutter: laser}\nbox: {thickness: 0.4mm}", "0.4"),
        ("tiles: {cutter: laser}\nbox: {thickness: 2}", "2"),
        ("models: {thickness: 3}\nbox: {thickness: 0.4mm}", "0.4"),
    ],
)
def test_the_box_takes_the_thickness_of_wood_and_plastic(cli, settings, thickness):
    result = cli("box --format pdf", settings)
    assert f"each up to {thickness} mm thick" in texts(BOX)[0]
    assert ("box.thickness" in result.err) == (thickness in ("3", "4"))


@pytest.mark.parametrize("style", ["hexagon", "case"])
@pytest.mark.parametrize(
    ("size", "crop", "ends"),
    [
        ((900, 1200), {}, {"top", "bottom"}),
        ((900, 900), {}, {"top", "bottom"}),
        ((900, 1600), {"picture_crop": 0}, {"top"}),
        ((900, 1600), {"picture_crop": 100}, {"bottom"}),
    ],
)
def test_a_portrait_is_whole_on_the_lid_unless_a_crop_is_chosen(style, size, crop, ends):
    photo, colours = Image.new("RGB", size, "grey"), {"top": (0, 255, 0), "bottom": (255, 0, 255)}
    photo.paste(colours["top"], (0, 0, 900, 70))
    photo.paste(colours["bottom"], (0, size[1] - 70, 900, size[1]))
    photo.save("photo.png")
    make(style, picture="photo.png", **crop)
    lid = fold(BOX).shells[0]
    (x, _), (_, top, _, bottom) = lid.base.centroid.coords[0], lid.base.bounds
    down = [(x, y) for y in np.linspace(top + 0.2, bottom - 0.2, 400)]
    seen = pdf_pictures(BOX, 6)[lid.bases[0].page - 1].at(down)
    assert {end for end, own in colours.items() if (abs(seen - own).max(axis=1) < 30).any()} == ends
