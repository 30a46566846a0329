"""Draws the box's marks for cutting, scoring and gluing, all on the waste or on tabs."""

import math

from rsprint.draw.geometry import IDENTITY, XY, Rect, between, heading, polar, towards
from rsprint.draw.outlines import joined, line, polygon
from rsprint.draw.polygons import Edge, beside, edges, last_crossing, widened
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.draw.text.style import TextStyle
from rsprint.sheets.box.net import BLEED, Piece, Tab
from rsprint.sheets.box.plan import REACH, BoxPlan
from rsprint.sheets.look import WHITE, Look

_CLEAR = 0.35  # from a cut or a fold to the middle of its line
_WEIGHT = 0.25
_DASH = (0.9, 0.5)
_LABEL = 3.0  # the height of a label on the waste
_LABEL_DISTANCE = REACH - _LABEL / 2


def piece_marks(piece: Piece, plan: BoxPlan, look: Look) -> list[Item]:
    cut, ink = piece.cut(), look.theme.ink
    hinges = joined(line(*_on_tab(tab)) for tab in piece.tabs)
    marks = fold_marks(piece, cut, BLEED + 0.3, REACH)
    dashes = hinges + joined(line(*mark) for mark in marks)
    # White beside each line keeps it visible on a dark ground.
    items: list[Item] = [
        Path(polygon(widened(cut, _CLEAR + 0.15)), Paint(stroke=WHITE, width=0.55)),
        Path(polygon(widened(cut, _CLEAR)), Paint(stroke=ink, width=_WEIGHT)),
    ]
    if piece.tabs:
        items.append(Path(hinges, Paint(stroke=WHITE, width=0.5)))
    if dashes:
        items.append(Path(dashes, Paint(stroke=ink, width=_WEIGHT, dash=_DASH)))
    for tab in piece.tabs:
        items += _tab_label(tab, plan.letter(piece, tab.joint), look)
    return items + _socket_letters(piece, plan, look) + _name(piece, marks, look)


def fold_marks(piece: Piece, cut: list[XY], near: float, far: float) -> list[Edge]:
    """Return short guide lines that continue each fold beyond both ends of a piece."""
    marks = []
    for start, end in piece.face_folds():
        for point, outward in ((end, heading(start, end)), (start, heading(end, start))):
            leaves = last_crossing(cut, point, outward)
            marks.append((polar(leaves, near, outward), polar(leaves, far, outward)))
    return marks


def _on_tab(tab: Tab) -> Edge:
    start, end = tab.hinge
    outward = heading(start, end) - 90
    ends = towards(start, end, 0.6), towards(end, start, 0.9)
    return polar(ends[0], _CLEAR, outward), polar(ends[1], _CLEAR, outward)


def _tab_label(tab: Tab, letter: str, look: Look) -> list[Item]:
    start, outer_start, outer_end, end = tab.outline
    width = math.dist(start, outer_start) * math.sin(
        math.radians(heading(start, end) - heading(start, outer_start))
    )
    share = (1 + BLEED / width) / 2  # the middle of what the bleed leaves white
    left, right = between(start, outer_start, share), between(end, outer_end, share)
    if letter:
        style = look.strong.but(size=min(4.2, width - BLEED, math.dist(left, right) * 0.7))
        return [style.line(letter, *between(left, right), "centre")]
    word = look.words("glue")
    if look.fine.width(word) + 1.5 > math.dist(left, right) or width < BLEED + _LABEL:
        return []
    return _along(word, look.fine, (left, right), 0)


def _socket_letters(piece: Piece, plan: BoxPlan, look: Look) -> list[Item]:
    style = look.strong.but(size=_LABEL)
    return [
        style.line(plan.letter(piece, joint), *beside(edge, _LABEL_DISTANCE), "centre")
        for joint, edge in piece.sockets.items()
    ]


def _name(piece: Piece, marks: list[Edge], look: Look) -> list[Item]:
    """Draw a piece's name above its top edge, unless a fold mark is in the way."""
    rims = [edges(face.outline)[0] for face in piece.faces if face.wall is not None]
    if not rims:
        return []
    rim = min(rims, key=lambda edge: round(between(*edge)[1], 3))
    name, style = look.words(piece.shell.name), look.strong.but(size=2.5)
    middle = beside(rim, _LABEL_DISTANCE)
    free = all(math.dist(middle, between(*mark)) > style.width(name) / 2 + 1 for mark in marks)
    return _along(name, style, rim, _LABEL_DISTANCE) if free else []


def _along(text: str, style: TextStyle, edge: Edge, distance: float) -> list[Item]:
    """Draw text parallel to an edge and never upside down, or nothing if it is too long."""
    length = math.dist(*edge)
    box = Rect(-length / 2, -_LABEL * 0.6, length, _LABEL * 1.2)
    turn = (heading(*edge) + 91) % 180 - 91
    lines = style.fit(style.first_fitting([text], box), box, "centre")
    return [Group(tuple(lines), IDENTITY.turned(turn).moved(*beside(edge, distance)))]
