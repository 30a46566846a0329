"""A plain checker and a brute-force count, which share nothing with the solver.

Tiles are {dots, corners} in tile sides, x right and y down, as the JSON gives them.
"""

import math
from collections import Counter
from functools import cache
from itertools import combinations, product

ROW = math.sqrt(3) / 2


def name_of(dots):
    return min(dots, dots[2:] + dots[:2])


def triangles(rows):
    """Each as the set of its corners, counted in half sides and rows."""
    return [
        frozenset({(x + 1, y), (x, y + 1), (x + 2, y + 1)})
        if mark == "^"
        else frozenset({(x, y), (x + 2, y), (x + 1, y + 1)})
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in "^v"
    ]


def is_clockwise(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > 0


def on_lattice(tile):
    points = [(round(2 * x), round(y / ROW)) for x, y in tile["corners"]]
    for (x, y), corner in zip(points, tile["corners"], strict=True):
        assert math.dist((x / 2, y * ROW), corner) < 0.01, "a corner is off the lattice"
    return points


def check_solution(rows, tiles):
    """Fails unless the tiles solve the figure. Gives the names of those used."""
    covered, colours = [], {}
    for tile in tiles:
        a, b, c, d = points = on_lattice(tile)
        assert is_clockwise(a, b, c), "a tile is flipped"
        covered += [frozenset({a, b, d}), frozenset({b, c, d})]
        for point, dot in zip(points, tile["dots"], strict=True):
            assert colours.setdefault(point, dot) == dot, "dots that meet differ"
    assert sorted(map(sorted, covered)) == sorted(map(sorted, triangles(rows))), "no exact cover"
    names = Counter(name_of(tile["dots"]) for tile in tiles)
    assert max(names.values()) <= math.ceil(len(tiles) / 10), "a tile is used too often"
    return set(names)


def covers(left):
    """Every cover of the triangles, as lists of corners clockwise from an acute one."""
    if not left:
        yield []
        return
    for other in left[1:]:
        if len(left[0] & other) == 2:
            (a,), (c,), (b, d) = left[0] - other, other - left[0], left[0] & other
            corners = (a, b, c, d) if is_clockwise(a, b, c) else (a, d, c, b)
            for rest in covers([each for each in left[1:] if each != other]):
                yield [corners, *rest]


@cache
def _tiles_with(*choices):
    """The dots and the name of each tile whose four corners have one of their given colours."""
    return [(dots, name_of("".join(dots))) for dots in product(*choices)]


def brute_force(rows, clues=()):
    """For each solution that keeps the clues in place, the names of the tiles that it uses."""
    fixed = {
        p: dot for clue in clues for p, dot in zip(on_lattice(clue), clue["dots"], strict=True)
    }

    def colourings(cover, colours, used):
        if not cover:
            yield used
            return
        corners, rest = cover[0], cover[1:]
        for dots, name in _tiles_with(*[colours.get(point, "BR") for point in corners]):
            if name not in used:
                more = colours | dict(zip(corners, dots, strict=True))
                yield from colourings(rest, more, used | {name})

    for cover in covers(triangles(rows)):
        if all(set(on_lattice(clue)) in map(set, cover) for clue in clues):
            yield from colourings(cover, fixed, frozenset())


def pose_free(rows):
    """The same for shapes that differ only by turning, mirroring or moving."""
    centres = [
        complex(sum(x for x, _ in each) / 6, sum(y for _, y in each) * ROW / 3)
        for each in triangles(rows)
    ]
    middle = sum(centres) / len(centres)
    turns = [complex(0.5, ROW) ** k for k in range(6)]
    poses = [[(c - middle) * turn for c in centres] for turn in turns]
    poses += [[c.conjugate() for c in pose] for pose in poses]
    # Scaled so that every coordinate is a whole number.
    unit = 12 * len(centres)
    return min(
        tuple(sorted((round(c.real * unit), round(c.imag / ROW * unit)) for c in pose))
        for pose in poses
    )


def is_one_piece(rows):
    pieces = {each: {each} for each in triangles(rows)}
    for first, second in combinations(pieces, 2):
        if len(first & second) == 2:
            joined = pieces[first] | pieces[second]
            pieces |= dict.fromkeys(joined, joined)
    return all(len(piece) == len(pieces) for piece in pieces.values())
