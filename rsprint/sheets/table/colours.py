"""The theme's colours that a score sheet takes."""

from rsprint.draw.scene import Colour
from rsprint.sheets.look import Hue, Look, tint
from rsprint.sheets.tile.sets import TileSet


def pad_hue(look: Look) -> Hue:
    return look.theme.hue(2)


def player_ground(tile_set: TileSet, look: Look) -> Colour:
    return tint(tile_set.colour, 0.2 * look.theme.wash)
