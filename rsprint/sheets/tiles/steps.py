"""Builds the guide's steps for turning printed sheets into sets of tiles."""

import math
from collections.abc import Sequence
from functools import partial

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item
from rsprint.game.tile import SETS_A_BOX
from rsprint.settings.model import Tiles
from rsprint.sheets.layout.marks import scissors
from rsprint.sheets.layout.steps import AssemblyStep
from rsprint.sheets.look import Look
from rsprint.sheets.tile import diagram, illustrations
from rsprint.sheets.tile.backs import face_down
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tiles.packing import TileBlock

_MINUTES_TO_GLUE, _MINUTES_TO_CUT = 2, 4  # for each set


def tile_steps(tiles: Tiles, sets: Sequence[TileSet], look: Look) -> list[AssemblyStep]:
    words, steps = look.words, []
    if tiles.backs in ("fold", "separate") and tiles.cutter == "none":
        minutes = _rounded_up(_MINUTES_TO_GLUE * len(sets))
        picture = partial(_glued, sets[0], look=look)
        steps.append(AssemblyStep("tiles", words(f"print_{tiles.backs}"), picture, "glue", minutes))
    cutting = AssemblyStep(
        "tiles",
        words(f"cut_{tiles.layout}"),
        partial(_cutting, look=look),
        "scissors",
        _rounded_up(_MINUTES_TO_CUT * len(sets)),
    )
    has_own_guide = tiles.cutter in ("laser", "cricut")  # and no names on the backs
    if has_own_guide:
        picture = partial(_block, look=look)
        cutting = AssemblyStep("tiles", words(f"step_{tiles.cutter}"), picture)
    elif tiles.cutter != "none" or tiles.cut:
        cutting = cutting._replace(text=words("step_machine"), tools="", minutes=0)
    steps.append(cutting)
    if tiles.backs != "none":
        are_named = tiles.owners and not has_own_guide
        text = words("step_owners" if are_named else "step_sort")
        picture = partial(illustrations.backs, sets[: SETS_A_BOX // 2], look=look)
        tools = "envelopes pencil" if are_named else ""
        steps.append(AssemblyStep("tiles", text, picture, tools, _rounded_up(len(sets) / 2)))
    return steps


def _rounded_up(minutes: float) -> int:
    return 5 * math.ceil(minutes / 5)


def _block_in(box: Rect) -> TileBlock:
    return TileBlock(0, 1, 2, 2, box.x, box.y + box.height / 8, box.width / 3.1)


def _block(box: Rect, look: Look) -> list[Item]:
    faces = [(tile.dots, list(tile.corners)) for tile in _block_in(box).placements()]
    return diagram.tile_pictures(faces, look)


def _cutting(box: Rect, look: Look) -> list[Item]:
    return [*_block(box, look), scissors(_block_in(box).at(2, 1), -60, look)]


def _glued(tile_set: TileSet, box: Rect, look: Look) -> list[Item]:
    """Draw a tile's front half overlapping its back, for the gluing step."""
    back, front = (diagram.upright(box._replace(x=box.x + shift)) for shift in (3, -3))
    return face_down(tile_set, [back], look.line, look) + diagram.tile_pictures(
        [("BRRB", front)], look
    )
