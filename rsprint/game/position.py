"""Parses example positions written as text, with a letter per tile and * for the last one."""

from collections.abc import Callable, Sequence

from rsprint.game.board import Board, Move
from rsprint.game.lattice import Cell, Point, rhombus
from rsprint.game.tile import BLACK, RED, Laid


def position(rows: Sequence[str], is_red: Callable[[Point], bool], *, starts_up: bool) -> Move:
    """Parse a position and return its last move.

    Raises an error if it cannot arise in play.

    `starts_up` says which way a triangle in the top left corner would point.
    """
    tiles = _tiles(rows, is_red, starts_up)
    last = tiles.pop("*")
    board = Board()
    waiting = list(tiles.values())
    while waiting:
        tile = min(waiting, key=lambda tile: board.fault(tile) is not None)
        waiting.remove(tile)
        board = board.lay(tile)
    board.lay(last)
    return Move(board, last)


def played(rows: Sequence[str], is_red: Callable[[Point], bool], *, starts_up: bool) -> list[Move]:
    """Parse a position and return all its moves in letter order.

    Raises an error if one is illegal.
    """
    board, moves = Board(), []
    for _, tile in sorted(_tiles(rows, is_red, starts_up).items()):
        moves.append(Move(board, tile))
        board = board.lay(tile)
    return moves


def _tiles(
    rows: Sequence[str], is_red: Callable[[Point], bool], starts_up: bool
) -> dict[str, Laid]:
    cells: dict[str, list[Cell]] = {}
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters, start=starts_up):
            if letter != ".":
                cells.setdefault(letter, []).append((row, column))
    tiles = {}
    for letter, (first, second) in cells.items():
        corners = rhombus(first, second)
        tiles[letter] = Laid(corners, "".join(RED if is_red(p) else BLACK for p in corners))
    return tiles
