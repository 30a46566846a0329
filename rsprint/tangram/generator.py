"""Generates symmetric or compact figures, reproducibly from a seed."""

import math
from collections.abc import Callable, Iterator, Sequence
from zlib import crc32

from rsprint.game.lattice import Cell, mirrored, neighbours, points_up, turned
from rsprint.seeded_random import SeededRandom
from rsprint.tangram import sizes
from rsprint.tangram.code import shape_id
from rsprint.tangram.figure import Figure
from rsprint.tangram.puzzle import Puzzle, solve_figure
from rsprint.tangram.shape import Shape, at_origin, canonical, in_one_piece, sides

Wording = Callable[[str], str]  # looks up a word of the language
Symmetry = Callable[[Cell], Cell]

# Tries in a row without a new figure, after which the supply counts as used up.
PATIENCE = 30_000
_MOST_CORNERS_SYMMETRIC = 16
_MOST_CORNERS_COMPACT = 9
_LONGEST_RIM_COMPACT = 16


def _upside_down(cell: Cell) -> Cell:
    return -1 - cell[0], cell[1]


def _half_turn(cell: Cell) -> Cell:
    return -1 - cell[0], -2 - cell[1]


def _half_turn_about_a_side(cell: Cell) -> Cell:
    return -1 - cell[0], -cell[1]


def _third_turn(cell: Cell) -> Cell:
    return turned(turned(cell))


def _unchanged(cell: Cell) -> Cell:
    return cell


# Each with a cell to grow from. Mirror figures look best, so they are drawn most often.
_STARTS: list[tuple[Symmetry, Cell]] = [
    *[(mirrored, (0, -1)), (mirrored, (1, -1))] * 3,
    *[(_upside_down, (0, 1))] * 2,
    (_half_turn, (0, 0)),
    (_half_turn_about_a_side, (0, 0)),
    (_third_turn, (0, -1)),
    *[(_unchanged, (0, 0))] * 2,
]


def generate_puzzles(
    seed: int, word: Wording, *, tiles: int = sizes.WHOLE_SET, grades: Sequence[int] = ()
) -> Iterator[Puzzle]:
    """Yield distinct solvable figures for a seed, until no more are found.

    Figures of nine tiles can be solved with any nine.
    """
    rng = SeededRandom(seed)
    grown: set[Shape] = set()
    judged: set[Shape] = set()
    misses = 0
    while misses < PATIENCE:
        misses += 1
        symmetry, start = rng.pick(_STARTS)
        shape = _grow(rng, symmetry, start, 2 * tiles)
        if shape is None or shape in grown:
            continue
        grown.add(shape)
        if not _looks_good(shape, symmetric=symmetry is not _unchanged):
            continue
        if (key := canonical(shape)) in judged:
            continue
        judged.add(key)
        puzzle = solve_figure(generated_figure(shape, word))
        wanted = puzzle.any_nine if tiles == sizes.ONE_SPARE else puzzle.solutions
        if wanted and (not grades or puzzle.grade in grades):
            misses = 0
            yield puzzle


def generated_figure(shape: Shape, word: Wording) -> Figure:
    """Return the figure for a generated shape, with an id, name and rotation derived from it."""

    def has(symmetry: Symmetry) -> bool:
        return at_origin(map(symmetry, shape)) == shape

    lying = has(_upside_down) and not has(mirrored)
    if lying or has(mirrored):
        family = "mirror"
    else:
        family = "whirl" if has(_half_turn) or has(_third_turn) else "pebble"
    code = shape_id(shape)
    name = f"{word(f'family_{family}')} {_nickname(code, word)}"
    return Figure(code, name, shape, "shape", 90 if lying else 0)


def _nickname(code: str, word: Wording) -> str:
    """Return a three-syllable name derived from a figure's id, skipping offensive ones."""
    number, unfit = crc32(code.encode()), word("nickname_unfit").casefold().split()
    places = [word(f"nickname_{place}").split() or [""] for place in ("start", "middle", "end")]
    for later in range(number, number + math.prod(map(len, places))):
        name, rest = "", later
        for syllables in places:
            rest, choice = divmod(rest, len(syllables))
            name += syllables[choice]
        if not any(part in name.casefold() for part in unfit):
            return name
    return ""


def _grow(rng: SeededRandom, symmetry: Symmetry, cell: Cell, size: int) -> Shape | None:
    cells: set[Cell] = set()
    rim: list[Cell] = []
    # Growing only at the newest part of the rim gives limbs, and with them the easy grades.
    newest = 3 * size if symmetry is _unchanged else rng.pick((3, 4, 3 * size))
    while len(cells) < size:
        rim += neighbours(cell)
        while cell not in cells:
            cells.add(cell)
            cell = symmetry(cell)
        # A cell stands in `rim` once for each side that it touches, so bays tend to fill.
        while cell in cells:
            if not rim:
                return None
            cell = rim.pop(-1 - rng.below(min(newest, len(rim))))
    if len(cells) != size or 2 * sum(map(points_up, cells)) != size:
        return None
    return at_origin(cells)


def _looks_good(shape: Shape, *, symmetric: bool) -> bool:
    rim = sides(shape, inner=False)
    onward = dict(rim)
    if len(onward) < len(rim) or not in_one_piece(shape):  # or the rim touches itself
        return False
    corners = sum(onward[(x, y)] != (2 * x - x0, 2 * y - y0) for (x0, y0), (x, y) in rim)
    if symmetric:
        return corners <= _MOST_CORNERS_SYMMETRIC
    return corners <= _MOST_CORNERS_COMPACT and len(rim) <= _LONGEST_RIM_COMPACT
