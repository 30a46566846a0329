"""Defines a worksheet task with its answer, and the recipe that it is made from."""

from typing import Literal, NamedTuple, get_args

from rsprint.game.board import Board, Move, Score
from rsprint.game.lattice import Point
from rsprint.game.tile import TILES, Laid, Stock, dots_at, swapped

Kind = Literal["dots", "score", "move"]
KINDS: tuple[Kind, ...] = get_args(Kind)
GRADES = (1, 2, 3)
DOTS_TILES = range(3, len(TILES) + 1)
OPEN = "?"  # in place of a dot that is still to be coloured


class Recipe(NamedTuple):
    """The parameters that determine a task: its kind, grade, number and size."""

    kind: Kind
    grade: int
    number: int
    tiles: int = len(TILES)  # fewer only for `dots`


class Task(NamedTuple):
    recipe: Recipe
    tiles: tuple[Laid, ...]  # in the order laid; for `score` and `move` the last is the new one
    open_points: frozenset[Point] = frozenset()  # for `dots`

    @property
    def table(self) -> tuple[Laid, ...]:
        return self.tiles[:-1]

    @property
    def last(self) -> Laid:
        return self.tiles[-1]

    @property
    def move(self) -> Move:
        return Move(Board(self.table), self.last)

    @property
    def score(self) -> Score:
        return self.move.score

    @property
    def stock(self) -> Stock:
        """Return the sorted names of the tiles that a dot task uses."""
        return tuple(sorted(tile.name for tile in self.tiles))

    @property
    def uncoloured(self) -> list[Laid]:
        """Return the task's tiles with the dots that the child must colour left open."""
        shown = dots_at(self.tiles)
        shown |= dict.fromkeys(self.open_points, OPEN)
        return [Laid(place, "".join(shown[point] for point in place)) for place, _ in self.tiles]

    def likeness(self) -> tuple[str, str]:
        """Return a key that is equal for tasks that differ only in pose or by swapped colours."""
        # On a lattice of twice the size, a tile's centre is a point too, and tells its place.
        marks = {(2 * x, 2 * y): d for t in self.tiles for (x, y), d in zip(*t, strict=True)}
        for tile in self.tiles:
            a, _, c, _ = tile.corners
            is_new = tile == self.last and self.recipe.kind != "dots"
            marks[a[0] + c[0], a[1] + c[1]] = "*" if is_new else "."
        points, poses = list(marks), []
        for _ in range(6):
            points = [((x - 3 * y) // 2, (x + y) // 2) for x, y in points]
            for pose in (points, [(-x, y) for x, y in points]):
                left, top = min(pose)
                moved = [(x - left, y - top) for x, y in pose]
                poses.append(sorted(zip(moved, marks.values(), strict=True)))
        texts = [str(pose) for pose in poses]
        return self.recipe.kind, min(*texts, *map(swapped, texts))
