"""Prints on a simulated printer, reads the sheet as it says, and applies the result."""

import cmath
import math
import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pdfplumber
import pytest

import rsprint
from support.pages import sizes, texts
from support.paths import marks
from support.pictures import MM

SHEET = "out/calibrate.pdf"


@lru_cache(maxsize=1)
def letters_on_back(pdf):
    with pdfplumber.open(BytesIO(pdf)) as document:
        return [letter for letter in document.pages[1].chars if letter["text"].strip()]


def labels_near(centre, reach):
    """The numbers printed on the back, each with its middle. Turned ones are read too."""
    words = []
    for letter in letters_on_back(Path(SHEET).read_bytes()):
        middle = complex(letter["x0"] + letter["x1"], letter["top"] + letter["bottom"]) / 2 * MM
        if abs(middle - centre) < reach:
            if letter["text"] in "+-" or not words or abs(middle - words[-1][-1][1]) > 1.3:
                words.append([])
            words[-1].append((letter["text"], middle))
    found = [("".join(t for t, _ in word), np.mean([m for _, m in word])) for word in words]
    return [(float(text), middle) for text, middle in found if re.fullmatch(r"[-+][\d.]+", text)]


def reading(labels, pointer, axis):
    """Interpolates between the labels. They are symmetric about zero, which is at their mean."""
    along = [(middle / axis).real for _, middle in labels]
    slope = np.polyfit(along, [value for value, _ in labels], 1)[0]
    return slope * (pointer / axis).real


def read_sheet(settings, offset, printer):
    tiles = settings["tiles"] | {"back_offset": offset}
    rsprint.make("calibrate", settings=settings | {"tiles": tiles}, formats="pdf")
    width, height = sizes(SHEET)[0]
    centre = complex(width, height) / 2
    upright = (height > width) == (tiles["backs"] != "duplex-short")
    shift, turn = printer

    def through(point):
        """Where a point of the front shows in the back page's own coordinates."""
        seen = (
            complex(width - point[0], point[1]) if upright else complex(point[0], height - point[1])
        )
        return (seen - centre - shift) / cmath.rect(1, math.radians(turn)) + centre

    front = [m.line for m in marks(SHEET, 1) if len(m.points) == 2]
    back = [m.line for m in marks(SHEET, 2) if len(m.points) == 2]
    (cross, _), ends = (
        [through(line.centroid.coords[0]) for line in front if round(line.length) == n]
        for n in (30, 18)
    )
    origin = np.mean(
        [complex(*line.centroid.coords[0]) for line in back if round(line.length) == 12]
    )
    skew = cmath.rect(1, math.radians(offset.get("angle", 0)))
    near = labels_near(origin, 14)
    x = reading([n for n in near if (n[1] - origin).imag > 8], cross - origin, skew)
    y = reading([n for n in near if (n[1] - origin).real > 8], cross - origin, skew * 1j)
    angle = 0
    for end in ends:
        ticks = [complex(*line.centroid.coords[0]) for line in back if round(line.length) == 4]
        zero = np.mean([tick for tick in ticks if abs(tick - end) < 20])
        angle += reading(labels_near(zero, 12), end - zero, skew * (1 if height > width else 1j))
    return {"x": x, "y": y, "angle": angle}


@pytest.mark.parametrize("printer", [(1.5 - 1j, 0.4), (-2 + 0.5j, -0.7)])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("backs", ["duplex-long", "duplex-short", "manual"])
def test_the_readings_cancel_the_printers_shift(backs, orientation, printer):
    settings = {"players": 1, "tiles": {"backs": backs, "orientation": orientation}}
    offset = {key: round(value, 2) for key, value in read_sheet(settings, {}, printer).items()}
    assert list(read_sheet(settings, offset, printer).values()) == pytest.approx([0] * 3, abs=0.06)

    def back_corners(tiles):
        faces = rsprint.make("tiles", settings=settings | {"tiles": tiles}, formats="pdf").tiles
        return [complex(*c) for face in faces if face["face"] == "back" for c in face["corners"]]

    wanted = back_corners(settings["tiles"])
    centre, (shift, turn) = complex(*sizes("out/tiles.pdf")[0]) / 2, printer
    sent = back_corners(settings["tiles"] | {"back_offset": offset})
    landed = [(p - centre) * cmath.rect(1, math.radians(turn)) + centre + shift for p in sent]
    assert landed == pytest.approx(wanted, abs=0.1)


def test_the_sheet_gives_the_lines_to_write_and_the_way_back_in():
    rsprint.make("calibrate", settings={"tiles": {"backs": "manual"}}, formats="pdf")
    front, back = texts(SHEET)
    assert "same short edge goes in first" in front
    assert re.search(r"tiles: back_offset: x: _+ mm y: _+ mm angle: _+", back)
