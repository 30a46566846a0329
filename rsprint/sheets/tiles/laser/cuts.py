"""Builds the laser's cut files: for each sheet the back, which runs first, and the front."""

from collections.abc import Iterator, Sequence
from typing import Any

from rsprint.draw.cutting import CutPath, CutSheet, cut_layer, engrave_layer, guide_layer
from rsprint.draw.geometry import XY
from rsprint.draw.polygons import widened
from rsprint.settings.model import Tiles
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tiles.cuts import rim
from rsprint.sheets.tiles.laser.engraving import back_paths, front_paths
from rsprint.sheets.tiles.laser.plan import LaserPlan
from rsprint.sheets.tiles.pages import PlacedFace


def laser_sheets(plan: LaserPlan, sets: Sequence[TileSet], tiles: Tiles) -> Iterator[CutSheet]:
    size = plan.width, plan.height
    for index, sheet in enumerate(plan.sheets):
        panel = [CutPath(tuple(plan.panel(index).corners), closed=True)]
        front = [
            engrave_layer(path for t in sheet for path in front_paths(t.dots, t.corners)),
            cut_layer(_outline(tile.corners, tiles) for tile in sheet),
        ]
        if tiles.backs != "none":
            turned = zip(sheet, plan.turned_over(index), strict=True)
            backs = (
                path for t, corners in turned for path in back_paths(sets[t.set_index], corners)
            )
            layers = engrave_layer(backs), cut_layer(panel)
            yield CutSheet(plan.file_name(index, "back"), *size, layers)
            # Programs that place a file by its extent then put both faces in the same place.
            front.insert(0, guide_layer(panel))
        yield CutSheet(plan.file_name(index, "front"), *size, tuple(front))


def faces_data(
    plan: LaserPlan, sets: Sequence[TileSet], tiles: Tiles, ending: str
) -> list[dict[str, Any]]:
    """Return the position of each engraved face as data for --json, with its cut file's name."""
    data = []
    for index, sheet in enumerate(plan.sheets):
        faces = [
            PlacedFace("", 1, "front", sets[t.set_index].number, t.dots, t.corners) for t in sheet
        ]
        if tiles.backs != "none":
            faces += [
                PlacedFace("", 1, "back", sets[t.set_index].number, None, corners)
                for t, corners in zip(sheet, plan.turned_over(index), strict=True)
            ]
        for face in faces:
            file = f"cut/{plan.file_name(index, face.face)}.{ending}"
            data.append(face.as_data() | {"file": file})
    return data


def _outline(corners: Sequence[XY], tiles: Tiles) -> CutPath:
    """Return the laser's path around a tile, offset outward by half the kerf."""
    radius = tiles.corner_radius + tiles.kerf / 2 if tiles.corner_radius else 0
    return rim(widened(corners, tiles.kerf / 2), radius)
