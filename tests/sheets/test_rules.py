import math
import re
from itertools import cycle
from pathlib import Path

import pytest
import yaml
from shapely import Point, Polygon, union_all

import rsprint
from rsprint.inputs.bundled import LANGUAGES
from rsprint.sheets.tile.examples import misfit
from rsprint.sheets.tile.illustrations import TANGRAM_EXAMPLE
from support import task_checker
from support.cases import TILE_NAMES
from support.checker import check_solution, name_of, on_lattice
from support.diagrams import in_tile_sides, joined_up, printed_tiles
from support.pages import letters, overlapping_letters, smallest_type, texts
from support.paths import marks
from support.pictures import pdf_pictures


def clashes(tiles):
    """How many places there are where a red dot meets a black one."""
    colours = {}
    for tile in in_tile_sides(tiles):
        for point, dot in zip(on_lattice(tile), tile["dots"], strict=True):
            colours.setdefault(point, set()).add(dot)
    return sum(len(met) > 1 for met in colours.values())


def score_of(laid):
    """Judges a printed position by plain geometry. The new tile is drawn last, in bold."""
    last = laid[-1]
    assert last["weight"] > laid[0]["weight"]
    whole = union_all([tile["area"].buffer(0.01) for tile in laid])
    assert whole.area == pytest.approx(sum(tile["area"].area for tile in laid), rel=0.01)
    closed = [c for c in last["corners"] if whole.contains(Point(c).buffer(1))]
    angles = [sum(math.dist(c, p) < 0.1 for tile in laid for p in tile["corners"]) for c in closed]
    sides = zip(last["corners"], last["corners"][1:] + last["corners"][:1], strict=True)
    middles = [Point((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in sides]
    touching = [i for i, middle in enumerate(middles) if whole.contains(middle.buffer(1))]
    assert touching
    return sorted(angles, reverse=True), touching in ([0, 2], [1, 3])


def test_the_diagrams_are_legal_and_score_what_their_captions_say(kit):
    angle, angles, bridge, *_, tangram = joined_up(printed_tiles(kit / "rules.pdf", 2))
    assert [*map(score_of, (angle, angles, bridge))] == [
        ([3], False),
        ([4, 4, 3], False),
        ([], True),
    ]
    assert not any(map(clashes, (angle, angles, bridge)))
    text = texts(kit / "rules.pdf")[1]
    assert all(
        caption in text for caption in ("angle: 3 points", "4 + 4 + 3 = 11", "bridge: 4 points")
    )
    check_solution(TANGRAM_EXAMPLE, in_tile_sides(tangram))


def test_the_first_game_is_legal_and_its_sheet_adds_up(kit):
    tables = joined_up(printed_tiles(kit / "rules.pdf", 2))[3:-1]
    assert list(map(len, tables)) == [1, 2, 3, 4, 5]
    game = task_checker.read(in_tile_sides(tables[-1]))
    task_checker.check_laying(game)
    assert set(game[0][1]) == {"B", "R"}
    for table in tables:
        assert [tile["dots"] for tile in table] == [dots for _, dots in game[: len(table)]]
    for own in (game[::2], game[1::2]):
        assert len({name_of(dots) for _, dots in own}) == len(own)
    points = [task_checker.points(game[:turn], game[turn][0]) for turn in range(5)]
    assert points == [0, 0, 0, 4, 3]
    text = texts(kit / "rules.pdf")[1]
    for turn, (player, scored) in enumerate(zip(cycle(["Foxes", "Owls"]), points)):
        assert f"Turn {turn // 2 + 1}, {player}: {scored} points" in text
    assert "Turn Foxes Owls 1 0 0 2 0 4 3 3 Sum 3 4" in text


def test_tiles_have_their_arcs_and_badges_lie_on_none(kit):
    path = kit / "rules.pdf"
    tiles = [tile["area"] for table in joined_up(printed_tiles(path, 2))[:-1] for tile in table]
    found = marks(path, 2)
    arcs = [m.line for m in found if m.curved and not m.fill and m.points[0] != m.points[-1]]
    assert all(sum(map(tile.contains, arcs)) == 4 for tile in tiles)
    badges = [m.area for m in found if m.curved and m.fill and m.stroke and m.area.area < 30]
    assert len(badges) == 1 + 3 + 2
    assert not any(badge.intersects(tile) for badge in badges for tile in tiles)
    first, second = texts(path)
    assert ("arc" in first, "arcs" in second, "house rule" in first) == (True, True, True)


def test_the_first_page_shows_the_set_and_a_plain_move(kit):
    star, *whole_set, opener, move, _ = joined_up(printed_tiles(kit / "rules.pdf", 1))
    assert len(star) == 6
    assert [name_of(tile["dots"]) for (tile,) in whole_set] == TILE_NAMES
    assert set(opener[0]["dots"]) == {"B", "R"}
    assert (score_of(move), clashes(move)) == (([], False), 0)


def test_the_tile_that_does_not_fit_is_wrong_in_its_dots_alone(kit):
    *_, right, wrong = joined_up(printed_tiles(kit / "rules.pdf", 1))
    assert (score_of(wrong), clashes(wrong)) == (([], False), 1)
    assert name_of(wrong[-1]["dots"]) == name_of(right[-1]["dots"])
    board, tile = misfit()
    assert board.fault(tile) == "dots that meet differ in colour"
    assert [each["dots"] for each in wrong] == [each.dots for each in (*board.tiles, tile)]


@pytest.mark.parametrize("palette", ["colour", "black-white"])
def test_the_new_tile_stands_out_and_the_hole_is_labelled(palette):
    rsprint.make("rules", settings={"palette": palette}, formats="pdf")
    found, picture = marks("out/rules.pdf", 2), pdf_pictures("out/rules.pdf", 8)[1]
    rhombi = [{"area": m.area} for m in found if m.stroke and not m.curved and len(m.points) == 5]
    *old, new = (tile["area"] for tile in joined_up(rhombi)[2])

    def is_white(point):
        return picture.pixels[round(point.y * 8), round(point.x * 8)].min() == 255

    assert not is_white(new.centroid)
    assert sum(not is_white(tile.centroid) for tile in old) <= 1  # the label's line crosses one
    (hole,) = map(Polygon, union_all([tile.buffer(0.01) for tile in (*old, new)]).interiors)
    level = (m.points for m in found if len(m.points) == 2 and m.points[0][1] == m.points[1][1])
    (end,) = (Point(end) for start, end in level if hole.contains(Point(start)))
    beside = (each.text for each in letters("out/rules.pdf", 2) if each.box.distance(end) < 9)
    assert "".join(beside) == "hole"


@pytest.mark.parametrize("paper", ["A4", "Letter", "A5"])
@pytest.mark.parametrize("title", ["Emmas Spiel", "Für Oma und Opa, " * 7 + "!"])
def test_the_title_is_printed_whole_and_costs_no_page(title, paper):
    settings = {"title": title, "paper": paper, "language": "de"}
    assert rsprint.make("rules", settings=settings, formats="pdf").notes == []
    first, _ = texts("out/rules.pdf")
    assert f"Rot & Schwarz {title}" in first
    assert overlapping_letters("out/rules.pdf", 1) == []


def test_a_title_that_the_font_cannot_print_is_refused(cli):
    assert "the font lacks 象" in cli("rules", "title: 象").err


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("paper", "count"), [("Letter", 2), ("Legal", 2), ("A5", 2), ("A6", 6)])
def test_every_rule_is_printed_whole_and_legibly(paper, count, language):
    rsprint.make("rules", settings={"paper": paper, "language": language}, formats="pdf")
    pages = texts("out/rules.pdf")
    words = yaml.safe_load((LANGUAGES / language / "pages.yaml").read_bytes())["words"]
    for rule in (
        text for key, text in words.items() if re.fullmatch("(?!worksheet|certificate).*_text", key)
    ):
        for line in rule.format(score=4).splitlines():
            assert "".join(line.split()) in "".join(pages).replace(" ", "")
    assert len(pages) <= count
    assert smallest_type("out/rules.pdf") >= 6


def test_a_section_that_is_longer_than_a_page_runs_on():
    text = " ".join(f"word{n}" for n in range(85))
    Path("xx.yaml").write_text(f"code: xx\nwords:\n  turn_text: {text}\n")
    settings = {"paper": "92x92mm", "language": "xx.yaml"}
    rsprint.make("rules", settings=settings, formats="pdf")
    assert re.findall(r"word\d+", " ".join(texts("out/rules.pdf"))) == text.split()
    assert smallest_type("out/rules.pdf") >= 6
    assert not any(page.has_ink_in_margin(6) for page in pdf_pictures("out/rules.pdf"))


def test_the_leaflet_covers_the_whole_game(kit):
    pages = texts(kit / "rules.pdf")
    assert len(pages) == 2
    topics = (
        "1 What you need|2 Getting ready|3 Your turn|4 Closing an angle|5 Building a bridge|"
        "6 The end|Tangram|Our reading|Our house rule|seldom|Eulenspiele|unofficial"
    )
    assert all(topic in " ".join(pages) for topic in topics.split("|"))
