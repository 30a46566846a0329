import math
import re
from pathlib import Path

import pytest
import yaml
from shapely import Point, union_all

import rsprint
from rsprint.settings.sources import LANGUAGES
from rsprint.sheets.rules import TANGRAM_EXAMPLE
from support.cases import TILE_NAMES
from support.checker import check_solution, name_of, on_lattice
from support.diagrams import in_tile_sides, joined_up, printed_tiles
from support.pages import smallest_type, texts
from support.pictures import pdf_pictures


def score_of(tiles):
    """Judges a printed position by plain geometry. The last tile is drawn again, in bold."""
    *laid, last = tiles
    assert last["weight"] > laid[0]["weight"]
    colours = {}
    for tile in in_tile_sides(laid):
        for point, dot in zip(on_lattice(tile), tile["dots"], strict=True):
            assert colours.setdefault(point, dot) == dot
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
    angle, angles, bridge, tangram = joined_up(printed_tiles(kit / "rules.pdf", 2))
    assert [*map(score_of, (angle, angles, bridge))] == [
        ([3], False),
        ([4, 4, 3], False),
        ([], True),
    ]
    text = texts(kit / "rules.pdf")[1]
    assert all(
        caption in text for caption in ("angle: 3 points", "4 + 4 + 3 = 11", "bridge: 4 points")
    )
    check_solution(TANGRAM_EXAMPLE, in_tile_sides(tangram))


def test_the_first_page_shows_the_set_and_a_plain_move(kit):
    star, *whole_set, opener, move = joined_up(printed_tiles(kit / "rules.pdf", 1))
    assert len(star) == 6
    assert [name_of(tile["dots"]) for (tile,) in whole_set] == TILE_NAMES
    assert set(opener[0]["dots"]) == {"B", "R"}
    assert score_of(move) == ([], False)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("paper", "count"), [("Letter", 2), ("Legal", 2), ("A5", 2), ("A6", 4)])
def test_every_rule_is_printed_whole_and_legibly(paper, count, language):
    rsprint.make("rules", settings={"paper": paper, "language": language}, formats="pdf")
    pages = texts("out/rules.pdf")
    words = yaml.safe_load((LANGUAGES / f"{language}.yaml").read_bytes())["words"]
    for rule in (text for key, text in words.items() if key.endswith("_text")):
        assert "".join(rule.format(score=4).split()) in "".join(pages).replace(" ", "")
    assert len(pages) == count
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
        "What you need|Setting up|Your turn|The end|Tangram|Our house rule|Eulenspiele|unofficial"
    )
    assert all(topic in " ".join(pages) for topic in topics.split("|"))
