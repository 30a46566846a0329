"""Finds one solution of a big shape by local search, where counting is too slow.

Take a cover, and colour its points anyhow: then all dots match, but some tiles are needed more
often than the stock has them. Recolour one point at a time, mostly when that shortage does not
grow, until there is none. The same shape gives the same solution on any machine.
"""

from collections import Counter

from rsprint.game.lattice import Point, Rhombus, rhombus
from rsprint.game.tile import COLOURINGS, TILES, Laid, Stock, tile_name
from rsprint.seeded_random import SeededRandom
from rsprint.tangram.pairing import pair_up
from rsprint.tangram.shape import Shape
from rsprint.tangram.solutions import Solution

COVERS_TRIED = 40
_RECOLOURINGS = 30_000  # for each cover
# The chance of taking a change that makes the shortage worse by 0, 1, 2 ... tiles.
_ODDS = (1, 0.02, 0.0004, 0, 0, 0, 0)
_TILE_OF = [TILES.index(tile_name(dots)) for dots in COLOURINGS]


def search(shape: Shape, stock: Stock, covers: int | None = None) -> Solution:
    """Search for one solution of a coverable shape, and return it, or () if none was found."""
    rng = SeededRandom(0)
    for _ in range(covers or COVERS_TRIED):
        pairs = pair_up(shape, lambda _: rng.random())
        if solution := _colour(sorted(rhombus(*pair) for pair in pairs.items()), stock, rng):
            return solution
    return ()


def _colour(cover: list[Rhombus], stock: Stock, rng: SeededRandom) -> Solution:
    meeting: dict[Point, list[tuple[int, int]]] = {}  # the places, and their colourings' bit for it
    for place, corners in enumerate(cover):
        for point, bit in zip(corners, (8, 4, 2, 1), strict=True):
            meeting.setdefault(point, []).append((place, bit))
    points = list(meeting.values())
    colourings = [0] * len(cover)
    spare = [Counter(stock)[name] for name in TILES]
    spare[_TILE_OF[0]] -= len(cover)
    shortage = sum(max(0, -count) for count in spare)

    def recolour(point: list[tuple[int, int]]) -> int:
        change = 0
        for place, bit in point:
            old = _TILE_OF[colourings[place]]
            colourings[place] ^= bit
            new = _TILE_OF[colourings[place]]
            spare[old] += 1
            change -= spare[old] <= 0
            spare[new] -= 1
            change += spare[new] < 0
        return change

    for _ in range(_RECOLOURINGS):
        chosen = rng.pick(points)
        change = recolour(chosen)
        if change > 0 and rng.random() >= _ODDS[change]:
            recolour(chosen)
        elif not (shortage := shortage + change):
            return tuple(map(Laid, cover, (COLOURINGS[each] for each in colourings)))
    return ()
