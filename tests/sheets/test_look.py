"""The pictures' colours, the solutions' grid, and words that are true of their puzzles."""

import re
from itertools import product
from pathlib import Path

import pytest

import rsprint
from rsprint.inputs.bundled import FIGURES, bundled_languages
from rsprint.settings.files.figure import PALETTE
from rsprint.settings.files.language import bundled_words
from rsprint.tangram.generator import _nickname
from support.diagrams import printed_tiles
from support.pages import sizes, texts
from support.paths import marks

CHALLENGES, SOLUTIONS = "out/challenges.pdf", "out/solutions.pdf"
DOTS = {(26, 26, 26), (212, 32, 44)}


def make(figures, general=None, **tangram):
    settings = {"tangram": {"figures": figures, "cover": False, **tangram}, **(general or {})}
    rsprint.make("tangram", settings=settings, formats="pdf")


def grey(colour):
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def figure_and_outline():
    shapes = [m for m in marks(CHALLENGES, 1) if not m.curved and len(m.points) > 5]
    return shapes[0].fill, shapes[-1].stroke


def test_every_picture_of_the_library_has_a_colour_of_the_palette():
    files = [path.read_text("utf-8") for path in FIGURES.rglob("*.yaml")]
    pictures = [text for text in files if re.search("(?m)^kind: (animal|object)", text)]
    assert {re.search(r"(?m)^colour: (\w+)", text)[1] for text in pictures} == set(PALETTE)


@pytest.mark.parametrize("colour", [*PALETTE, "red", "black"])
def test_a_figures_colour_is_clear_in_grey_and_is_not_that_of_a_dot(colour):
    swan = (FIGURES / "swan.yaml").read_text("utf-8")
    Path("own.yaml").write_text(re.sub("colour: .*", f"colour: {colour}", swan))
    make("own.yaml", per_page=1)
    fill, outline = figure_and_outline()
    assert 165 < grey(fill) < 225
    assert grey(fill) - grey(outline) > 75
    assert DOTS.isdisjoint({fill, outline})
    frames = {m.stroke for m in marks(CHALLENGES, 1) if m.curved and m.width == 0.5}
    assert frames == {(0xF4, 0xCC, 0xA3)}, "the frame shows the level"


def test_a_bee_is_yellow_and_in_black_and_white_it_is_not():
    make("bee")
    red, green, blue = figure_and_outline()[0]
    assert blue < 100 < 200 < green <= red
    make("bee", {"palette": "black-white"})
    assert {m.fill for m in marks(CHALLENGES, 1)} == {None, (0, 0, 0), (255, 255, 255)}


def test_a_hinted_challenge_is_a_plain_diagram_beside_a_small_picture():
    make("giraffe", hints="outlines", per_page=1)
    found = marks(CHALLENGES, 1)
    rims = [m.area for m in found if m.fill == figure_and_outline()[0] and len(m.points) > 5]
    small, large = sorted(rims, key=lambda rim: rim.area)
    assert (small.area < large.area / 3, small.intersects(large)) == (True, False)
    inside = [[m for m in found if m.curved and rim.contains(m.line)] for rim in (small, large)]
    assert (len(inside[0]) > 3, inside[1]) == (True, [])


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_solutions_stand_in_one_full_grid_and_their_tiles_have_arcs(paper):
    make("booklet", {"paper": paper}, solutions="one")
    pages = range(1, len(sizes(SOLUTIONS)) + 1)
    cards = [
        [m.area for m in marks(SOLUTIONS, page) if m.curved and m.fill and m.line.length > 150]
        for page in pages
    ]
    assert len({tuple(round(card.area) for card in own) for own in cards}) == 1
    arcs = [m for m in marks(SOLUTIONS, 1) if m.curved and m.stroke in DOTS]
    assert len(arcs) == 4 * len(printed_tiles(SOLUTIONS, 1))


@pytest.mark.parametrize("hints", ["silhouette", "outlines", "rising"])
def test_the_key_says_when_other_tiles_can_be_left_over(hints):
    for name in ("giraffe", "medal", "steamer", "heart"):
        (figure,) = rsprint.solve(name, all_solutions=True)
        places = sorted(sorted(tile["corners"]) for tile in figure["solution"])
        given = figure["solution"][:3] if (hints, figure["grade"]) == ("rising", 2) else []
        is_outlined = hints == "outlines" or (hints, figure["grade"]) == ("rising", 1)
        hands = {
            frozenset(min(t["dots"], t["dots"][2:] + t["dots"][:2]) for t in solution)
            for solution in figure["all_solutions"]
            if all(tile in solution for tile in given)
            and not (is_outlined and sorted(sorted(t["corners"]) for t in solution) != places)
        }
        make(name, hints=hints, solutions="one")
        said = "Any tile can" in texts(SOLUTIONS)[0], "Other tiles can" in texts(SOLUTIONS)[0]
        assert said == (len(hands) == 10, 1 < len(hands) < 10), name


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["ten tiles of one set", "Choose who starts", "not neighbours", "Take one set"]),
        ("de", ["zehn Kärtchen eines Satzes", "wer anfängt", "keine Nachbarn", "Nimm einen Satz"]),
    ],
)
def test_the_rules_and_the_cover_say_what_the_published_rules_say(language, phrases):
    rsprint.make("rules", "tangram", settings={"language": language}, formats="pdf")
    rules, cover = " ".join(texts("out/rules.pdf")), texts(CHALLENGES)[0]
    assert [phrase for phrase in phrases[:-1] if phrase not in rules] == []
    assert phrases[-1] in cover


def test_the_expert_cover_has_real_tiles_and_a_true_promise():
    make("expert", cover=True)
    assert "For experts" in texts(CHALLENGES)[0]
    assert len(printed_tiles(CHALLENGES, 1)) == 20 + 10
    assert max(figure["solutions"] for figure in rsprint.solve("expert")) == 4


@pytest.mark.parametrize("language", bundled_languages())
def test_no_generated_name_is_unfit_for_a_child(language):
    words = bundled_words(language)
    names = {_nickname("".join(code), words) for code in product("0123456789abc", repeat=4)}
    assert len(names) > 1000
    assert names.isdisjoint({"Domina", "Sumisa", "Mamalo", ""})
    assert "Domina" not in str(rsprint.generate(6, seed=387, language=language))
