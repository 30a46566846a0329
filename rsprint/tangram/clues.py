"""Finds clues: a few tiles of a solution that rule out all other solutions."""

from rsprint.game.tile import Laid
from rsprint.tangram.covers import covers_of
from rsprint.tangram.shape import Shape
from rsprint.tangram.solver import Sweep


def find_clues(shape: Shape, solution: tuple[Laid, ...]) -> tuple[Laid, ...]:
    """Return a minimal set of a solution's tiles that makes it the only solution."""
    covers = covers_of(shape)
    clues: list[Laid] = []
    remaining = Sweep(covers).total()
    while remaining > 1:
        remaining, best = min(
            (Sweep(covers, given=[*clues, tile]).total(), tile)
            for tile in solution
            if tile not in clues
        )
        clues.append(best)
    for clue in clues[:-1]:
        others = [tile for tile in clues if tile != clue]
        if Sweep(covers, given=others).total() == 1:
            clues = others
    return tuple(sorted(clues))
