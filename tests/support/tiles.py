"""Tile sheets, rendered, and sampled tile by tile."""

import math

import numpy as np
from shapely import Polygon, distance, points

import rsprint
from support.pictures import pdf_pictures

_HALF = 35 * math.sqrt(3) / 2
_TILE = Polygon([(-_HALF, 0), (0, -17.5), (_HALF, 0), (0, 17.5)])


def _samples(beyond):
    """Points about a tile's centre, in an order that a half turn reverses."""
    grid = np.array([(x * 0.83, y * 0.83) for x in range(-42, 43) for y in range(-26, 27)])
    return grid[distance(_TILE, points(grid)) <= beyond]


ON_TILE, WITH_BLEED = _samples(0), _samples(2.1)


class Print:
    def __init__(self, settings, out="out", per_mm=5):
        kit = rsprint.make("tiles", settings=settings, out=out, formats="pdf")
        self.faces, self.notes = kit.tiles, kit.notes
        pdfs = (path for path in kit.files if path.suffix == ".pdf")
        self.pages = {path.name: pdf_pictures(path, per_mm) for path in pdfs}

    def of(self, face):
        return [entry for entry in self.faces if entry["face"] == face]

    def picture(self, entry):
        return self.pages[entry["file"]][entry["page"] - 1]

    def sample(self, entry, points, shift=(0, 0)):
        """`points` are for a side of 35 mm, and `shift` is in millimetres on the page."""
        first, _, opposite, _ = corners = np.array(entry["corners"])
        x, y = (opposite - first) / (2 * _HALF)
        return self.picture(entry).at(corners.mean(axis=0) + points @ [[x, y], [-y, x]] + shift)

    def one_back_each(self, points=ON_TILE):
        return {back["player"]: self.sample(back, points) for back in self.of("back")}


def differing(first, second):
    """The share of samples that differ by more than smoothing explains."""
    return (np.abs(first - second).max(axis=1) > 110).mean()


def worst_mismatch(printed, off=1.5):
    """Among a set's backs, either way up, from a printer that is so far off in any direction."""
    found = []
    for turn in np.radians(np.arange(0, 360, 60)):
        first = {}
        for back in printed.of("back"):
            seen = printed.sample(back, ON_TILE, off * np.array([np.cos(turn), np.sin(turn)]))
            found.append(differing(seen, first.setdefault(back["player"], seen)))
    turned = (differing(seen, seen[::-1]) for seen in printed.one_back_each().values())
    return max(*found, *turned)
