"""Constructs rounds in which no pair meets twice, for sizes where algebra provides them."""

from itertools import product

from rsprint.seating.tables import Round, split

_Vector = tuple[int, ...]


def designed_rounds(tables: int, size: int) -> list[Round]:
    """Return rounds in which no pair meets twice, or [] if no construction is known."""
    if size == 2:
        return _round_robin(2 * tables)
    prime = next((factor for factor in range(2, tables + 1) if tables % factor == 0), 0)
    degree = next((power for power in range(1, tables) if prime**power == tables), 0)
    return _lines(prime, degree, size) if degree and size <= tables else []


def _round_robin(entrants: int) -> list[Round]:
    """Return a round-robin schedule of pairs for an even number of entrants."""
    last = entrants - 1
    return [
        [[turn, last], *([(turn + i) % last, (turn - i) % last] for i in range(1, entrants // 2))]
        for turn in range(last)
    ]


def _lines(prime: int, degree: int, size: int) -> list[Round]:
    """Return rounds built from the lines over a finite field, with one round for each slope.

    Entrants are points in `size` columns.

    Two points lie on one line only, so they meet once at most.
    """
    powers = _powers(prime, degree)
    zero, order = (0,) * degree, len(powers) + 1
    rows = {element: row for row, element in enumerate([zero, *powers])}

    def point(column: int, slope: int, start: _Vector) -> int:
        rise = powers[(column + slope) % len(powers)] if column and slope else zero
        height = tuple((a + b) % prime for a, b in zip(start, rise, strict=True))
        return column * order + rows[height]

    sloping = [
        [[point(column, slope, start) for column in range(size)] for start in rows]
        for slope in range(order)
    ]
    upright = split(list(range(order * size)), [size] * order)
    return sloping if order % size else [*sloping, upright]


def _powers(prime: int, degree: int) -> list[_Vector]:
    """Return the non-zero elements of a finite field, as successive powers of a generator."""

    def states(taps: _Vector) -> list[_Vector]:
        found = [(0,) * (degree - 1) + (1,)]
        for _ in range(prime**degree - 2):
            fed = sum(tap * digit for tap, digit in zip(taps, found[-1], strict=True))
            found.append((*found[-1][1:], fed % prime))
        return found

    runs = (states(taps) for taps in product(range(prime), repeat=degree) if taps[0])
    return next(run for run in runs if len(set(run)) == len(run))
