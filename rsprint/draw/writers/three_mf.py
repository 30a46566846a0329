"""Writes solids as 3MF: one object, with a named and coloured part for each solid."""

import re
from collections.abc import Sequence
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rsprint.draw.mesh.solids import PER_MILLIMETRE, Solid, Vertex

_CORE = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_MODEL = "3D/3dmodel.model"
_TYPES = (
    f'<Types xmlns="{_PACKAGE}/content-types">'
    '<Default Extension="rels"'
    ' ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="model"'
    ' ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>'
    '<Default Extension="config" ContentType="application/xml"/></Types>'
)
_RELATIONS = (
    f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Id="model" Target="/{_MODEL}"'
    ' Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>'
)
_NOT_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_COLOURS, _WHOLE, _FIRST_PART = 1, 2, 3  # ids


def three_mf_bytes(title: str, solids: Sequence[Solid], *, for_prusa: bool) -> bytes:
    """Return a 3MF file with one part for each solid.

    PrusaSlicer treats standard parts as separate objects, so it gets one mesh with ranges of
    triangles instead. Bambu Studio and OrcaSlicer take standard parts, but read their names from a
    file of their own.
    """
    title = _NOT_XML.sub("", title)
    files = {"[Content_Types].xml": _TYPES, "_rels/.rels": _RELATIONS}
    if for_prusa:
        objects = _mesh_object(_WHOLE, title, solids, 0)
        files["Metadata/Slic3r_PE_model.config"] = _prusa_parts(title, solids)
    else:
        objects = _assembly(title, solids)
        files["Metadata/model_settings.config"] = _bambu_parts(title, solids)
    colours = "".join(
        f'<base name={quoteattr(solid.name)} displaycolor="{solid.colour.upper()}"/>'
        for solid in solids
    )
    files[_MODEL] = (
        f'<model unit="millimeter" xmlns="{_CORE}">'
        f'<metadata name="Title">{escape(title)}</metadata>'
        f'<resources><basematerials id="{_COLOURS}">{colours}</basematerials>{objects}</resources>'
        f'<build><item objectid="{_WHOLE}"/></build></model>'
    )
    with ZipFile(archive := BytesIO(), "w") as packing:
        for name, text in files.items():
            entry = ZipInfo(name)
            entry.create_system = 0  # or the bytes would depend on the operating system
            packing.writestr(entry, f'<?xml version="1.0" encoding="UTF-8"?>\n{text}', ZIP_DEFLATED)
    return archive.getvalue()


def _assembly(title: str, solids: Sequence[Solid]) -> str:
    parts, components = "", ""
    for index, solid in enumerate(solids):
        parts += _mesh_object(_FIRST_PART + index, solid.name, [solid], index)
        components += f'<component objectid="{_FIRST_PART + index}"/>'
    return (
        f'{parts}<object id="{_WHOLE}" type="model" name={quoteattr(title)}>'
        f"<components>{components}</components></object>"
    )


def _mesh_object(number: int, name: str, solids: Sequence[Solid], first_colour: int) -> str:
    vertices: list[Vertex] = []
    triangles = []
    for colour, solid in enumerate(solids, first_colour):
        own = dict.fromkeys(vertex for triangle in solid.mesh for vertex in triangle)
        index = {vertex: count for count, vertex in enumerate(own, len(vertices))}
        vertices += own
        paint = "" if colour == first_colour else f' pid="{_COLOURS}" p1="{colour}"'
        triangles += [
            f'<triangle v1="{index[a]}" v2="{index[b]}" v3="{index[c]}"{paint}/>\n'
            for a, b, c in solid.mesh
        ]
    points = "".join(
        f'<vertex x="{x / PER_MILLIMETRE}" y="{y / PER_MILLIMETRE}" z="{z / PER_MILLIMETRE}"/>\n'
        for x, y, z in vertices
    )
    return (
        f'<object id="{number}" type="model" name={quoteattr(name)}'
        f' pid="{_COLOURS}" pindex="{first_colour}"><mesh><vertices>{points}</vertices>'
        f"<triangles>{''.join(triangles)}</triangles></mesh></object>"
    )


def _prusa_parts(title: str, solids: Sequence[Solid]) -> str:
    volumes, first = "", 0
    for filament, solid in enumerate(solids, start=1):
        volumes += (
            f'<volume firstid="{first}" lastid="{first + len(solid.mesh) - 1}">'
            f'<metadata type="volume" key="name" value={quoteattr(solid.name)}/>'
            f'<metadata type="volume" key="extruder" value="{filament}"/></volume>'
        )
        first += len(solid.mesh)
    name = f'<metadata type="object" key="name" value={quoteattr(title)}/>'
    return f'<config><object id="{_WHOLE}">{name}{volumes}</object></config>'


def _bambu_parts(title: str, solids: Sequence[Solid]) -> str:
    parts = "".join(
        f'<part id="{_FIRST_PART + index}" subtype="normal_part">'
        f'<metadata key="name" value={quoteattr(solid.name)}/>'
        f'<metadata key="extruder" value="{index + 1}"/></part>'
        for index, solid in enumerate(solids)
    )
    name = f'<metadata key="name" value={quoteattr(title)}/><metadata key="extruder" value="1"/>'
    return f'<config><object id="{_WHOLE}">{name}{parts}</object></config>'
