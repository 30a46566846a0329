"""Finds the ways to cover a shape with rhombi, as a layered graph that ignores the dots.

covered   a bit for each cell that lies under a tile
step      one rhombus, leading from one `covered` to the next
"""

from collections.abc import Container

from rsprint.game.lattice import Cell, Rhombus
from rsprint.tangram.orders import working_orders
from rsprint.tangram.places import Place, places_in
from rsprint.tangram.shape import Shape

Step = tuple[int, int, Place]  # what is covered before, what afterwards, and the place
Covers = list[list[Step]]  # a layer of steps for each tile


def covers_of(shape: Shape) -> Covers:
    """Return the graph of a shape's complete covers, without dead ends."""
    layers = find_covers(shape, next(working_orders(shape)))
    alive = {after for _, after, _ in layers[-1]} if layers else set()
    for layer in reversed(layers):
        layer[:] = [step for step in layer if step[1] in alive]
        alive = {before for before, _, _ in layer}
    return layers


def using_only(covers: Covers, places: Container[Rhombus]) -> Covers:
    """Return the graph of covers restricted to rhombi in the given places."""
    layers, reached = [], {0}
    for layer in covers:
        layers.append([step for step in layer if step[0] in reached and step[2].corners in places])
        reached = {after for _, after, _ in layers[-1]}
    return layers


def find_covers(shape: Shape, order: list[Cell]) -> Covers:
    """Build the graph of a shape's covers, always covering the first open cell of `order`.

    The paths that end early, where that cell has no open neighbour, are there too.
    """
    bit = {cell: 1 << index for index, cell in enumerate(order)}
    places, layers = places_in(shape), []
    reached = {0: None}  # a set that keeps its order
    for _ in range(len(order) // 2):
        layer = []
        onward: dict[int, None] = {}
        for covered in reached:
            first = ~covered & (covered + 1)
            for beside, place in places[order[first.bit_length() - 1]]:
                if second := bit[beside] & ~covered:
                    after = covered | first | second
                    layer.append((covered, after, place))
                    onward[after] = None
        layers.append(layer)
        reached = onward
    return layers
