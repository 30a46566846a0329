"""Reads 3MF files back with lib3mf, and cuts their meshes with shapely."""

from collections import Counter
from typing import NamedTuple

import lib3mf
import numpy as np
import shapely


class Mesh(NamedTuple):
    triangles: np.ndarray  # by triangle, corner and axis
    colour: str


def read_model(data):
    model = lib3mf.get_wrapper().CreateModel()
    reader = model.QueryReader("3mf")
    reader.SetStrictModeActive(True)
    reader.ReadFromBuffer(data)
    assert reader.GetWarningCount() == 0
    assert model.GetUnit() == lib3mf.ModelUnit.MilliMeter
    return model


def built_object(model):
    items = model.GetBuildItems()
    assert items.Count() == 1
    items.MoveNext()
    return items.GetCurrent().GetObjectResource()


def read_meshes(data):
    """Those that get printed, by name. Each must be closed and oriented."""
    model = read_model(data)
    whole = built_object(model)
    ids = [whole.GetResourceID()]
    if whole.IsComponentsObject():
        parts = model.GetComponentsObjectByID(ids[0])
        ids = [
            parts.GetComponent(n).GetObjectResourceID() for n in range(parts.GetComponentCount())
        ]
    meshes = {}
    for mesh in map(model.GetMeshObjectByID, ids):
        assert mesh.IsManifoldAndOriented()
        points = np.array([each.Coordinates[:] for each in mesh.GetVertices()]).round(3)
        corners = np.array([each.Indices[:] for each in mesh.GetTriangleIndices()])
        group, entry, _ = mesh.GetObjectLevelProperty()
        paint = model.GetBaseMaterialGroupByID(group).GetDisplayColor(entry)
        colour = f"#{paint.Red:02x}{paint.Green:02x}{paint.Blue:02x}"
        meshes[mesh.GetName()] = Mesh(points[corners], colour)
    return meshes


def normals(triangles):
    """Each as long as its triangle's area."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2


def section(mesh, height):
    """The pieces of a level cut, seen from above with y upward."""
    heights = mesh.triangles[:, :, 2]
    crossing = mesh.triangles[(heights.min(1) < height) & (height < heights.max(1))]
    starts, ends = crossing.reshape(-1, 3), np.roll(crossing, 1, 1).reshape(-1, 3)
    cut = (starts[:, 2] < height) != (ends[:, 2] < height)
    starts, ends = starts[cut], ends[cut]
    share = (height - starts[:, 2:]) / (ends[:, 2:] - starts[:, 2:])
    points = (starts + share * (ends - starts))[:, :2].round(7)
    assert set(Counter(map(tuple, points)).values()) <= {2}, "outlines touch, or are open"
    lines = shapely.multilinestrings(shapely.linestrings(points.reshape(-1, 2, 2)))
    assert lines.is_simple, "outlines cross"
    return list(shapely.get_parts(shapely.build_area(lines)))
