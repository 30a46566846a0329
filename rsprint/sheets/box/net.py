"""Unfolds a lid, tray or well into flat pieces, with their faces, tabs, cuts and folds.

Everything is seen from the printed side, and every polygon runs clockwise.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform, heading, polar, towards
from rsprint.draw.polygons import Edge, bend, edges, same, widened
from rsprint.sheets.box.shells import Shell

BLEED = 1.5
_TAB = 8.0
_NOTCH = 20  # the least degrees between a tab and the next wall, for the scissors
_LEVEL_CORNER = 2  # of a hexagon; a seam from there runs between the lines of text

Joint = tuple[str, int]  # the foot or the end of a wall, or a seam in the base


class NetFace(NamedTuple):
    """One face of a flat piece: a wall, the base, or a part of the base.

    `place` maps the face's own coordinates to the piece's.

    A wall's frame has the foot on y = 0, from x = 0, and the rim above it.
    """

    wall: int | None
    own_outline: list[XY]
    own_bleed: list[XY]
    place: Transform = IDENTITY

    @property
    def outline(self) -> list[XY]:
        return self.place.each(self.own_outline)


class Tab(NamedTuple):
    """A glue tab.

    `joint` is set if the face that it is glued behind may be on another piece.
    """

    outline: list[XY]
    joint: Joint | None

    @property
    def hinge(self) -> Edge:
        return self.outline[0], self.outline[-1]


class Piece(NamedTuple):
    shell: Shell
    faces: list[NetFace]
    tabs: list[Tab]
    sockets: dict[Joint, Edge]  # the edges that a joint's tab is glued behind

    def parts(self) -> list[list[XY]]:
        return [face.outline for face in self.faces] + [tab.outline for tab in self.tabs]

    def cut(self) -> list[XY]:
        """Return the polygon along which this piece of the box is cut out."""
        every = [edge for part in self.parts() for edge in edges(part)]
        waiting = [edge for edge in every if not _shared(edge, every)]
        outline = [waiting.pop(0)[1]]
        while waiting:
            following = next(edge for edge in waiting if same(edge[0], outline[-1]))
            waiting.remove(following)
            outline.append(following[1])
        return outline

    def face_folds(self) -> list[Edge]:
        every = [edge for face in self.faces for edge in edges(face.outline)]
        return [edge for index, edge in enumerate(every) if _shared(edge, every[:index])]

    def folds(self) -> list[Edge]:
        return [*self.face_folds(), *(tab.hinge for tab in self.tabs)]

    def placed(self, place: Transform) -> "Piece":
        return Piece(
            self.shell,
            [face._replace(place=face.place.then(place)) for face in self.faces],
            [tab._replace(outline=place.each(tab.outline)) for tab in self.tabs],
            {joint: (place(start), place(end)) for joint, (start, end) in self.sockets.items()},
        )


def unfoldings(shell: Shell) -> Iterator[list[Piece]]:
    """Yield the ways to split a shell into flat pieces, from one piece to many small ones."""
    walls = range(len(shell.base))
    yield [_base(shell, walls)]
    if not shell.hexagonal:
        for kept in ((0, 2, 3), (0, 2)):
            yield [_base(shell, kept), *(_band(shell, [w]) for w in walls if w not in kept)]
    for sectors in (1, 2, 3) if shell.hexagonal else (1,):
        base = [_base(shell, ())] if sectors == 1 else _sectors(shell, sectors)
        for run in (run for run in (6, 3, 2, 1) if len(walls) % run == 0):
            yield [*base, *(_band(shell, walls[first : first + run]) for first in walls[::run])]


def _base(shell: Shell, kept: Sequence[int]) -> Piece:
    """Return the flat piece for a shell's base, with the `kept` walls attached to it."""
    sides = edges(shell.base)
    bleed = widened(shell.base, [0 if wall in kept else BLEED for wall in range(len(sides))])
    faces, tabs = [NetFace(None, shell.base, bleed)], []
    sockets = {("foot", wall): side for wall, side in enumerate(sides) if wall not in kept}
    for wall in kept:
        place = IDENTITY.turned(heading(*sides[wall])).moved(*sides[wall][0])
        box = wall_box(shell, wall)
        top_left, top_right, right, left = box.inset(-BLEED).corners
        # It narrows to the foot, to keep off the walls on either side.
        foot = [(right[0], -BLEED), (box.right, 0), (0, 0), (left[0], -BLEED)]
        faces.append(face := NetFace(wall, box.corners, [top_left, top_right, *foot], place))
        following, previous = ((wall + step) % len(sides) for step in (1, -1))
        tabs.append(_end_tab(shell, face, wall, None if following in kept else ("end", wall)))
        if previous not in kept:
            sockets["end", previous] = edges(face.outline)[3]
    return Piece(shell, faces, tabs, sockets)


def _band(shell: Shell, walls: Sequence[int]) -> Piece:
    """Return a flat strip of the given walls, each with a tab for gluing it to the base."""
    faces, tabs, x = [], [], 0.0
    taper = min(45, *(90 - bend(shell.base, corner) / 2 for corner in range(len(shell.base))))
    for wall in walls:
        box = wall_box(shell, wall)
        left, right = (BLEED if wall == end else 0 for end in (walls[0], walls[-1]))
        bleed = [BLEED, right, BLEED, left]
        faces.append(NetFace(wall, box.corners, widened(box.corners, bleed), IDENTITY.moved(x, 0)))
        tabs.append(_tab(edges(faces[-1].outline)[2], _TAB, (taper, taper), ("foot", wall)))
        x += box.width
    tabs.append(_end_tab(shell, faces[-1], walls[-1], ("end", walls[-1])))
    previous = (walls[0] - 1) % len(shell.base)
    return Piece(shell, faces, tabs, {("end", previous): edges(faces[0].outline)[3]})


def _sectors(shell: Shell, count: int) -> list[Piece]:
    """Split a hexagonal base into two or three flat pieces, with tabs to join them."""
    pieces, span = [], 6 // count
    for index in range(count):
        corners = [(_LEVEL_CORNER + index * span + step) % 6 for step in range(span + 1)]
        rim = [shell.base[corner] for corner in corners]
        outline = rim if count == 2 else [*rim, (0, 0)]
        sides = edges(outline)
        sockets = {("foot", wall): side for wall, side in zip(corners[:-1], sides, strict=False)}
        tabs = (
            [_tab(sides[span], _TAB, (30, 30), ("seam", index))] if count > 2 or not index else []
        )
        if count > 2 or index:
            sockets["seam", (index - 1) % count] = sides[-1]
        pieces.append(
            Piece(shell, [NetFace(None, outline, widened(outline, BLEED))], tabs, sockets)
        )
    return pieces


def wall_box(shell: Shell, wall: int) -> Rect:
    return Rect(0, -shell.depth, shell.length(wall), shell.depth)


def _end_tab(shell: Shell, face: NetFace, wall: int, joint: Joint | None) -> Tab:
    width = min(_TAB, shell.length((wall + 1) % len(shell.base)) / 3)
    taper = min(60, bend(shell.base, wall + 1) - _NOTCH)
    return _tab(edges(face.outline)[1], width, (72, taper), joint)


def _tab(edge: Edge, width: float, tapers: tuple[float, float], joint: Joint | None) -> Tab:
    """Return a trapezoid glue tab on an edge.

    `tapers` are its angles at the edge's two ends.
    """
    start, end = edge
    first, last = (1 / math.tan(math.radians(taper)) for taper in tapers)
    width, outward = min(width, 0.85 * math.dist(*edge) / (first + last)), heading(*edge) - 90
    near_start, near_end = towards(start, end, width * first), towards(end, start, width * last)
    return Tab(
        [start, polar(near_start, width, outward), polar(near_end, width, outward), end], joint
    )


def _shared(edge: Edge, others: Sequence[Edge]) -> bool:
    return any(same(edge[0], end) and same(edge[1], start) for start, end in others)
