"""The id of a generated figure, which spells out its shape.

Printed ids must keep their meaning, so nothing here may change: a new scheme needs a new prefix.
A walk spreads from the first cell and notes one bit for each cell that it meets: in or out.
"""

import re
from collections.abc import Callable

from rsprint.game.lattice import Cell, neighbours, points_up
from rsprint.tangram.shape import Shape, at_origin

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's: no i, l, o or u
_LOOKALIKES = str.maketrans("ilo", "110", "-")
_CHECK = 1021  # a prime below 32 * 32: catches any wrong digit and any swap of neighbours
_ID = re.compile(r"g-[0-9a-z]{4,6}-[0-9a-z]{4,7}", re.IGNORECASE | re.ASCII)


def looks_like_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def id_as_printed(typed: str) -> str | None:
    """Restores an id's g and dashes, however they were typed. It may still be mistyped."""
    found = re.fullmatch(r"g?([0-9a-z]{5})([0-9a-z]{6})", re.sub(r"[-–—−_\s]", "", typed.lower()))
    return found and f"g-{found[1]}-{found[2]}"


def shape_id(shape: Shape) -> str:
    start = min(shape)
    bits = [True, points_up(start)]

    def note(cell: Cell) -> bool:
        bits.append(cell in shape)
        return bits[-1]

    _walk(start, note)
    number = int("".join("01"[bit] for bit in bits), 2)
    number = number << 10 | -(number << 10) % _CHECK
    digits = "".join(_DIGITS[number >> shift & 31] for shift in range(50, -1, -5))
    return f"g-{digits[:5]}-{digits[5:]}"


def shape_of_id(text: str) -> Shape | None:
    """The shape that an id spells, or None if it is mistyped."""
    digits = text.lower()[2:].translate(_LOOKALIKES)
    if not set(digits) <= set(_DIGITS):
        return None
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    bits = iter(f"{number >> 10:b}"[1:])
    start = (0, int(next(bits, "0")))
    shape = at_origin(_walk(start, lambda _: next(bits, "0") == "1"))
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
