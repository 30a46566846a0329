"""Simulates legal games that stay small enough to print, as material for tasks."""

from collections.abc import Collection, Iterator, Sequence
from itertools import cycle

from rsprint.game.board import Board, cells_across
from rsprint.game.lattice import Cell, Rhombus, neighbours, rhombus, rhombus_cells
from rsprint.game.tile import TILES, Laid
from rsprint.seeded_random import SeededRandom

Game = Iterator[tuple[Board, list[str]]]  # after each move: the table, and the next player's stack

# The three ways that a tile can lie in the middle.
MIDDLES = tuple(rhombus((0, 1), other) for other in ((0, 2), (1, 1), (0, 0)))

_PLAYERS = 3
_WIDEST, _TALLEST = 9, 5  # in half sides, and in rows


def open_game(rng: SeededRandom, middle: Rhombus) -> Game:
    return _play(rng, middle, middle, choices=6)


def game_around_gap(rng: SeededRandom, gap: Rhombus, *, bridge: bool) -> Game:
    """Simulate a game that keeps one place free, and for a bridge two of its sides too."""
    banks = rng.shuffled(cells_across(gap)[rng.below(2) :: 2])
    kept_free = set(rhombus_cells(gap))
    if bridge:
        kept_free |= set(cells_across(gap)) - set(banks)
    beside = rng.pick([cell for cell in neighbours(banks[0]) if cell not in kept_free])
    return _play(rng, rhombus(banks[0], beside), gap, choices=2, kept_free=kept_free)


def _play(
    rng: SeededRandom, first: Rhombus, aim: Rhombus, choices: int, kept_free: Collection[Cell] = ()
) -> Game:
    """Simulate a game, yielding the board and the next stack after each move.

    Each player takes one of the `choices` moves nearest to `aim`.

    The game is given up when a tile has no place, so that no position rests on a house rule.
    """
    stacks = [rng.shuffled(TILES) for _ in range(_PLAYERS)]
    board = Board().lay(Laid(first, _opening_tile(rng, stacks[0])))
    for stack in cycle([*stacks[1:], stacks[0]]):
        if not stack:
            return
        yield board, stack
        moves = [
            move
            for move in board.moves(stack.pop(0))
            if not any(cell in kept_free for cell in rhombus_cells(move.corners))
        ]
        if not moves:
            return
        board = board.lay(rng.pick(nearest(moves, aim)[:choices]))


def nearest(moves: Sequence[Laid], aim: Rhombus) -> list[Laid]:
    (ax, ay), _, (cx, cy), _ = aim

    def distance(move: Laid) -> int:
        (x0, y0), _, (x1, y1), _ = move.corners
        return (x0 + x1 - ax - cx) ** 2 + 3 * (y0 + y1 - ay - cy) ** 2

    return sorted(moves, key=distance)


def is_small(tiles: Sequence[Laid]) -> bool:
    xs, ys = zip(*(point for tile in tiles for point in tile.corners), strict=True)
    return bool(max(xs) - min(xs) <= _WIDEST and max(ys) - min(ys) <= _TALLEST)


def _opening_tile(rng: SeededRandom, stack: list[str]) -> str:
    if len(set(stack[0])) == 1:  # all red or all black goes back, once
        stack.insert(1 + rng.below(len(stack) - 1), stack.pop(0))
    return stack.pop(0)
