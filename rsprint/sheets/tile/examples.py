"""Defines the example positions that the rules, the pads and the box show."""

from rsprint.game.board import Move
from rsprint.game.lattice import Point
from rsprint.game.position import played, position
from rsprint.game.tile import Laid

# name: the rows, whether the top left triangle points up, and the red points
_POSITIONS: dict[str, tuple[list[str], bool, set[Point]]] = {
    "turn": (["AABB", ".**."], True, {(2, 0), (3, 1), (6, 0)}),
    "angle": (["AA*", "BB*"], True, {(3, 1), (2, 0), (4, 2)}),
    "angles": (
        ["...EEC.", "GG**BC.", "FFAABDD"],
        False,
        {(3, 1), (6, 2), (6, 0), (1, 3), (2, 2), (7, 3)},
    ),
    "bridge": ([".DCC.", "FD.AA", "F**BB"], False, {(2, 0), (3, 1), (1, 3), (4, 2), (5, 3)}),
    "star": (["..A..", "BBA**", "CCDEE", "..D.."], True, {(4, 2), (4, 0), (1, 3), (7, 3), (5, 1)}),
    "ring": (
        [".HAABB.", "*H...CC", "*G...DD", ".GFFEE."],
        False,
        {(2, 0), (6, 0), (3, 1), (7, 1), (6, 2), (0, 2), (1, 3), (3, 3), (6, 4)},
    ),
}


def example(name: str) -> Move:
    rows, starts_up, reds = _POSITIONS[name]
    return position(rows, reds.__contains__, starts_up=starts_up)


def misfit() -> Move:
    """Return an example of an illegal move, whose tile fits the place but has the wrong dots."""
    board, (place, dots) = example("turn")
    return Move(board, Laid(place, dots[2:] + dots[:2]))


def first_game() -> list[Move]:
    """Return the five moves of the example game in the rules, each of which closes an angle."""
    reds = {(3, 1), (6, 0), (2, 2), (7, 1), (2, 0)}
    return played(["CCAAE", "DDBBE"], reds.__contains__, starts_up=True)
