"""The three themes, read back from the rendered pages."""

import colorsys
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import rsprint
from support.pictures import dots_of, pdf_pictures, svg_picture
from support.tiles import ON_TILE, WITH_BLEED, Print, differing, worst_mismatch

GREY = np.array([0.3, 0.59, 0.11])


@pytest.mark.parametrize(
    ("palette", "tiles"),
    [("colour", {"sets": 7}), ("black-white", {"layout": "spaced", "side": 20})],
)
def test_classic_tiles_are_the_released_ones(palette, tiles):
    """The files in `classic` are what the first release made of these settings."""
    printed = Print({"theme": "classic", "palette": palette, "tiles": tiles, "margin": "6mm"})
    now = [printed.sample(face, WITH_BLEED) for face in printed.faces]
    released = Path(__file__).parent / "classic" / f"{palette}.pdf"
    printed.pages = {"tiles.pdf": pdf_pictures(released, 5)}
    then = [printed.sample(face, WITH_BLEED) for face in printed.faces]
    assert np.abs(np.subtract(now, then)).max() < 1.01  # a grey may be rounded the other way


@pytest.mark.parametrize("palette", ["colour", "black-white"])
@pytest.mark.parametrize("theme", ["bright", "classic", "light-ink"])
def test_backs_are_equal_within_a_set_and_differ_between_sets_in_grey(theme, palette):
    printed = Print({"theme": theme, "palette": palette}, per_mm=7)
    assert worst_mismatch(printed) < 0.002
    for first, second in combinations(printed.one_back_each().values(), 2):
        assert np.corrcoef(first @ GREY, second @ GREY)[0, 1] < 0.5
    if palette == "colour":
        assert all(
            dots_of(printed.picture(f), f["corners"]) == f["dots"] for f in printed.of("front")
        )


def test_bright_grounds_differ_in_hue_and_in_lightness():
    grounds = [np.median(back, axis=0) for back in Print({}).one_back_each().values()]
    for first, second in combinations(grounds, 2):
        turn = abs(colorsys.rgb_to_hsv(*first)[0] - colorsys.rgb_to_hsv(*second)[0])
        assert 360 * min(turn, 1 - turn) > 25
        assert abs((first - second) @ GREY) > 12


@pytest.mark.parametrize("theme", ["bright", "light-ink"])
@pytest.mark.parametrize("colour", ["black", "navy", "orange", "yellow", "#e0e0e0"])
def test_the_motif_stands_out_in_a_players_own_colour(theme, colour):
    printed = Print({"theme": theme, "players": [{"colour": colour}]})
    dark, light = np.percentile(printed.one_back_each()[1] @ GREY, [3, 97])
    assert light - dark > 50


def test_bright_fronts_have_rings_and_no_halos():
    printed = Print({"players": 1}, per_mm=10)
    angles = np.radians(np.linspace(-50, 50, 21))
    around = np.c_[np.sin(angles), np.cos(angles)]
    for front in printed.of("front"):
        inside, ring = (printed.sample(front, r * around - (0, 17.5)) for r in (13, 16))
        assert inside.min() == pytest.approx(255)
        assert ring[:, 1].max() < 60
        assert (ring[:, 0] > 150).all() == (front["dots"][1] == "R")


def test_grounds_have_no_seams_in_pdf_or_svg():
    """Along the edge that two repeats share, the stars leave the ground bare."""
    settings = {"players": [{"pattern": "stars"}]}
    printed = Print(settings)
    rsprint.make("tiles", settings=settings, out="svg", formats="svg")
    pdf = printed.pages["tiles.pdf"][1]
    edge = np.linspace((-30.31, 0), (0, 17.5), 50)[8:42]
    for picture in (pdf, svg_picture(sorted(Path("svg").rglob("*.svg"))[1], pdf)):
        printed.pages["tiles.pdf"][1] = picture
        for back in printed.of("back"):
            assert np.ptp(printed.sample(back, edge), axis=0).max() < 3
            assert printed.sample(back, edge).max() < 220


def test_light_ink_takes_at_most_half_the_ink_of_bright():
    def ink(theme):
        """In square millimetres of cyan, magenta, yellow and black."""
        files = rsprint.make(settings={"theme": theme}, out=theme, formats="pdf").files
        pages = (page for path in files for page in pdf_pictures(path, 2))
        layers = (1 - page.pixels / 255 for page in pages)
        return sum(each.sum() - 2 * each.min(axis=2).sum() for each in layers) / 4

    assert ink("light-ink") <= ink("bright") / 2


@pytest.mark.parametrize("colour", ["#c81e2d", "#d4202c"])
def test_a_usual_colour_makes_way_for_a_player_with_that_colour_and_pattern(colour):
    printed = Print({"players": [{"pattern": "stars"}, {"pattern": "stars", "colour": colour}]})
    usual, own = printed.one_back_each(ON_TILE).values()
    assert tuple(np.median(own, axis=0).round()) == tuple(bytes.fromhex(colour[1:]))
    assert differing(usual, own) > 0.5


@pytest.mark.parametrize("command", ["all", "tiles", "rules", "calibrate"])
def test_the_theme_is_an_option(cli, command):
    assert "did you mean 'classic'" in cli(f"{command} --theme clasic").err
