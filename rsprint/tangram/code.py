"""Encodes a figure's shape as a printable id, and decodes such ids.

Printed ids must keep their meaning, so nothing here may change: a new scheme needs a new prefix.
A walk spreads from the first cell and notes one bit for each cell that it meets: in or out.
A shape in several pieces has a longer code, with the first cell of each piece before its walk.
"""

import re
from collections.abc import Callable
from itertools import islice

from rsprint.game.lattice import Cell, neighbours, points_up
from rsprint.tangram.shape import Shape, at_origin, pieces

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's: no i, l, o or u
_LOOKALIKES = str.maketrans("ilo", "110", "-")
_CHECK = 1021  # a prime below 32 * 32: catches any wrong digit and any swap of neighbours
_FIRST_GROUP, _GROUP = 5, 6  # digits
_PLACE = 7  # bits for a row, and for a column
_ID = re.compile(r"g-[0-9a-z]{4,6}(-[0-9a-z]{4,7})+", re.IGNORECASE | re.ASCII)


def looks_like_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def id_as_printed(typed: str) -> str | None:
    """Return a typed figure id in its printed form with g and dashes, or None if it is no id.

    The checksum is not verified.
    """
    found = re.fullmatch(
        r"g?([0-9a-z]{5}(?:[0-9a-z]{6})+)", re.sub(r"[-–—−_\s]", "", typed.lower())
    )
    return found and _grouped(found[1])


def shape_id(shape: Shape) -> str:
    """Return the printable id that encodes a shape, which must be at the origin."""
    starts = [min(piece) for piece in pieces(shape)]
    bits = ["1"]

    def note(cell: Cell) -> bool:
        bits.append("01"[cell in shape])
        return cell in shape

    for row, column in starts:
        if len(starts) == 1:
            bits.append("01"[points_up((row, column))])
        else:
            bits += f"{row:0{_PLACE}b}{column:0{_PLACE}b}"
        _walk((row, column), note)
    number = int("".join(bits), 2)
    number = number << 10 | -(number << 10) % _CHECK
    count = _FIRST_GROUP + _GROUP
    while len(starts) > 1 and (count == _FIRST_GROUP + _GROUP or number >> 5 * count):
        count += _GROUP
    return _grouped("".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(count))))


def _grouped(digits: str) -> str:
    later = (digits[start : start + _GROUP] for start in range(_FIRST_GROUP, len(digits), _GROUP))
    return "-".join(["g", digits[:_FIRST_GROUP], *later])


def shape_of_id(text: str) -> Shape | None:
    """Decode a figure id into its shape, or return None if it is mistyped."""
    digits = text.lower()[2:].translate(_LOOKALIKES)
    if not set(digits) <= set(_DIGITS):
        return None
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    bits = iter(f"{number >> 10:b}"[1:])
    cells: list[Cell] = []

    def is_inside(_: Cell) -> bool:
        return next(bits, "0") == "1"

    if len(digits) <= _FIRST_GROUP + _GROUP:
        cells = _walk((0, int(next(bits, "0"))), is_inside)
    else:
        while len(place := "".join(islice(bits, 2 * _PLACE))) == 2 * _PLACE:
            cells += _walk((int(place[:_PLACE], 2), int(place[_PLACE:], 2)), is_inside)
    if not cells:
        return None
    shape = at_origin(cells)
    return shape if shape_id(shape)[2:].replace("-", "") == digits else None


def _walk(start: Cell, is_inside: Callable[[Cell], bool]) -> list[Cell]:
    inside, met = [start], {start}
    for cell in inside:
        for beside in neighbours(cell):
            if beside not in met:
                met.add(beside)
                if is_inside(beside):
                    inside.append(beside)
    return inside
