"""Names and pictures on the backs of the tiles."""

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageFilter

import rsprint
from support.pages import smallest_type, texts
from support.tiles import Print, differing, worst_mismatch

LONG = "Die Wander-Falken vom Schwarzwald-Hochufer und ihr Uhu-Klub"
MAGENTA = (255, 0, 255)


@pytest.fixture
def picture():
    """Magenta over cyan, so that it has a top."""
    image = Image.new("RGB", (1200, 900), MAGENTA)
    image.paste((0, 255, 255), (0, 450, 1200, 900))
    image.save("own.png")
    return "own.png"


def test_a_name_is_twice_on_each_back_only_when_asked_for(cli):
    cli("tiles --format pdf", "players: [Füchse, Oma Gertrud und Opa Jürgen]")
    assert "Füchse" not in texts("out/tiles.pdf")[1]
    assert "Note" not in cli("tiles --format pdf --names").err
    backs = texts("out/tiles.pdf")[1]
    assert [backs.count(word) for word in ("Füchse", "Gertrud", "Jürgen")] == [20] * 3


@pytest.mark.parametrize(("side", "layout"), [(15, "shared"), (22, "spaced"), (35, "shared")])
def test_labelled_backs_give_nothing_away(picture, side, layout):
    players = ["Jo", "Maximiliane", LONG, {"picture": picture}]
    players += [{"name": name, "picture": picture} for name in ("Elk", LONG)]
    tiles = {"names": True, "side": side, "layout": layout}
    printed = Print({"players": players, "tiles": tiles}, per_mm=280 / side)
    for page in printed.pages["tiles.pdf"][1::2]:  # PDFium snaps letters and pictures to pixels
        page.pixels = np.asarray(Image.fromarray(page.pixels).filter(ImageFilter.BoxBlur(2)))
    assert worst_mismatch(printed) < 0.002
    assert smallest_type("out/tiles.pdf") >= 6


def test_a_name_without_room_is_cut_short_with_a_note():
    kit = rsprint.make("tiles", settings={"players": [LONG], "tiles": {"names": True}})
    assert [LONG in note and "cut short" in note for note in kit.notes] == [True]
    assert texts("out/tiles.pdf")[1].count("…") == 20


def test_a_picture_needs_no_names_and_is_embedded_once_at_300_dpi(picture):
    printed = Print({"players": [{"name": "Elk", "picture": picture}]}, per_mm=8)
    assert "Elk" not in texts("out/tiles.pdf")[1]
    along = np.c_[np.arange(0, 30, 0.05), np.zeros(600)]
    colours = printed.sample(printed.of("back")[0], along)
    top, bottom = (along[np.abs(colours - c).max(axis=1) < 90, 0] for c in (MAGENTA, (0, 255, 255)))
    assert top.max() < bottom.min()
    with pikepdf.open("out/tiles.pdf") as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        (image,) = [each for each in streams if each.get("/Subtype") == "/Image"]
        inches = (bottom.max() - top.min()) / 25.4
        assert int(image.Width) / inches == pytest.approx(300, rel=0.03)


def test_further_boxes_have_their_number_and_no_label(picture):
    labelled = {
        "players": [{"name": "Elk", "picture": picture}],
        "tiles": {"names": True, "sets": 7},
    }
    own, usual = (Print(each).one_back_each() for each in (labelled, {"tiles": {"sets": 7}}))
    assert [number for number in own if differing(own[number], usual[number])] == [1]


@pytest.mark.parametrize(
    ("options", "note"), [("", "has no names to print"), ("--backs none", "needs backs")]
)
def test_names_that_cannot_be_printed_get_a_note(cli, options, note):
    assert note in cli(f"tiles --names --format pdf {options}").err


def test_only_the_tiles_read_a_players_picture(cli):
    assert cli("scores --format pdf", "players: [{picture: lost.png}]").status == 0
    refused = cli("tiles")
    assert (refused.status, "lost.png" in refused.err) == (2, True)
