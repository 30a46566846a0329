"""The note on an offset that moves the backs too far, against the ink on the pages."""

import re

import numpy as np
import pytest

import rsprint
from support.pages import overlapping_letters
from support.pictures import pdf_pictures

PER_MM = 5


def make(part="tiles", paper="A4", **tiles):
    settings = {"paper": paper, "players": 3, "margin": 6, "tiles": tiles}
    return rsprint.make(part, settings=settings, formats="pdf").notes


def ink_past_margin(path):
    """In millimetres, on the second page. It is 6 at the paper's edge."""
    picture = pdf_pictures(path, PER_MM)[1]
    y, x = np.nonzero(picture.pixels.min(axis=2) < 250)
    height, width, _ = picture.pixels.shape
    return 6 - min(x.min(), y.min(), width - 1 - x.max(), height - 1 - y.max()) / PER_MM


TOO_FAR = [
    {"back_offset": {"y": -4}},
    {"back_offset": {"angle": 2}},
    {"back_offset": {"x": 4}, "backs": "separate", "side": 25},
    {"back_offset": {"x": 5.5}, "side": 20},  # the backs push the legend
]


@pytest.mark.parametrize("tiles", TOO_FAR, ids=str)
def test_the_note_says_how_far(tiles):
    (note,) = make(**tiles)
    said = float(re.search(r"([\d.]+) mm past the printable area", note)[1])
    # The note measures the legend by its box, which is a little larger than its ink.
    assert -0.3 < said - ink_past_margin("out/tiles.pdf") < 1
    assert "off the paper" not in note


def test_the_note_says_how_far_off_the_paper_and_its_advice_works(cli):
    settings = "margin: 6\ntiles: {back_offset: {y: -10mm}}"
    note = cli("tiles --format pdf", settings).err
    assert "9.8 mm past the printable area, and 3.8 mm off the paper" in note
    ways = re.findall(r"--\w+ \w+", note)
    assert len(ways) == 2
    for way in ways:
        assert "printable area" not in cli(f"tiles --format pdf {way}").err
        assert ink_past_margin("out/tiles.pdf") < 2.2


@pytest.mark.parametrize("backs", ["duplex-long", "manual", "separate"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("offset", [{"x": -1.5, "y": 0.5, "angle": 0.2}, {"x": 2, "y": -2}])
def test_a_usual_offset_gets_no_note(offset, paper, backs):
    assert make(paper=paper, backs=backs, back_offset=offset) == []


def test_the_legend_stays_printable_while_the_backs_leave_it_room():
    assert make(side=25, back_offset={"x": -2, "y": 2}) == []
    assert ink_past_margin("out/tiles.pdf") < 0.2


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("offset", [{"x": 10, "y": -10, "angle": 5}, {"x": -10, "y": 10}])
def test_the_calibration_sheet_stays_printable_and_warns_of_the_tiles(offset, orientation):
    (note,) = make("calibrate", orientation=orientation, back_offset=offset)
    assert "past the printable area" in note
    assert ink_past_margin("out/calibrate.pdf") < 0.2
    assert overlapping_letters("out/calibrate.pdf", 2) == []
