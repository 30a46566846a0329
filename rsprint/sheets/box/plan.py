"""Chooses how the box is split into pieces, and places them on as few sheets as possible."""

from collections.abc import Sequence
from itertools import islice, product
from string import ascii_uppercase
from typing import NamedTuple

from msgspec.structs import replace

from rsprint import limits
from rsprint.draw.geometry import IDENTITY, XY, Rect, bounds
from rsprint.draw.packing import Place, pack
from rsprint.errors import LayoutError
from rsprint.messages import Message, Setting, one_of, set_to
from rsprint.settings.model import Settings
from rsprint.sheets.box.net import Joint, Piece, unfoldings
from rsprint.sheets.box.shells import Shell, shells_for
from rsprint.sheets.layout.rows import largest_fitting

REACH = 5.0  # around a piece, for its bleed, marks and letters
_GUTTER = 1.0
_WAYS = 2  # of splitting a shell, that are compared
_LETTERS = ascii_uppercase.replace("I", "").replace("O", "")


class Sheet(NamedTuple):
    pieces: list[Piece]  # in millimetres on the page
    guide: Rect | None


class BoxPlan(NamedTuple):
    """The layout of one box: its shells, the pieces on each sheet, and the joints' letters."""

    shells: list[Shell]
    sheets: list[Sheet]
    letters: dict[tuple[int, Joint], str]  # by the shell's place in `shells`

    def letter(self, piece: Piece, joint: Joint | None) -> str:
        return self.letters[self.shells.index(piece.shell), joint] if joint else ""


Ways = list[list[Piece]]


def ways_to_make(settings: Settings, sets: int, area: Rect) -> list[Ways]:
    """Return the best ways to split each shell into pieces that fit the page.

    Raises LayoutError if a shell has none.
    """
    ways = [_ways(shell, area) for shell in shells_for(settings, sets)]
    if not all(ways):
        raise _too_large(settings, sets, area)
    return ways


def plan_box(ways: Sequence[Ways], area: Rect, guide: XY | None) -> BoxPlan:
    """Pack a box's pieces onto the fewest sheets.

    `guide` is the size to reserve for the steps.
    """
    kept = [[guide]] if guide else []
    best: tuple[list[list[Place]], list[list[Piece]]] | None = None
    # Wells are small, and how they are split saves no sheet.
    choices = list(product(*ways[:2], *(each[:1] for each in ways[2:])))
    for upright, chosen in product((True, False), choices):
        forms = [_forms(p, area)[: 1 if upright else None] for pieces in chosen for p in pieces]
        sizes = [[(box.width, box.height) for box in map(_room, each)] for each in forms]
        pages = pack(kept + sizes, area, _GUTTER)
        if best is None or len(pages) < len(best[0]):
            best = pages, forms
        needed = sum(min(x * y for x, y in each) for each in kept + sizes)
        if len(choices) == 1 and needed > (len(pages) - 1) * area.width * area.height:
            break
    assert best is not None
    pages, forms = best
    sheets = []
    for page in pages:  # the guide is packed as the first thing
        guides = [box for thing, _, box in page if thing < len(kept)]
        pieces = [_centred(forms[t - len(kept)][f], box) for t, f, box in page if t >= len(kept)]
        sheets.append(Sheet(pieces, guides[0] if guides else None))
    sheets.sort(key=lambda sheet: sheet.guide is None)
    shells = [each[0][0].shell for each in ways]
    joints = [
        (shells.index(piece.shell), tab.joint)
        for piece, *_ in forms
        for tab in piece.tabs
        if tab.joint
    ]
    return BoxPlan(shells, sheets, {joint: _letter(index) for index, joint in enumerate(joints)})


def _ways(shell: Shell, area: Rect) -> Ways:
    fitting = (way for way in unfoldings(shell) if all(_forms(piece, area) for piece in way))
    ways = list(islice(fitting, 1))
    return ways + list(islice(fitting, _WAYS - 1)) if ways and len(ways[0]) > 1 else ways


def _room(piece: Piece) -> Rect:
    return bounds(point for part in piece.parts() for point in part).inset(-REACH)


def _forms(piece: Piece, area: Rect) -> list[Piece]:
    """Return the rotations of a piece that fit the area, preferring right angles."""
    for turns in ((0, -90), (15,), (30,), (60,), (-30,), (-60,)):
        turned = (piece.placed(IDENTITY.turned(turn)) for turn in turns)
        if forms := [each for each in turned if _fits(_room(each), area)]:
            return forms
    return []


def _fits(room: Rect, area: Rect) -> bool:
    return room.width <= area.width and room.height <= area.height


def _centred(piece: Piece, box: Rect) -> Piece:
    (x, y), (box_x, box_y) = _room(piece).centre, box.centre
    return piece.placed(IDENTITY.moved(box_x - x, box_y - y))


def _letter(index: int) -> str:
    rounds, letter = divmod(index, len(_LETTERS))
    return _LETTERS[letter] * (rounds + 1)


def _too_large(settings: Settings, sets: int, area: Rect) -> LayoutError:
    """Return the error for a box that does not fit the paper, with advice on what to change."""
    tiles, box = settings.tiles, settings.box

    def works(**changes: object) -> bool:
        return all(_ways(shell, area) for shell in shells_for(replace(settings, **changes), sets))

    sides, tenths = (
        range(limits.SMALLEST_SIDE, int(tiles.side) + 1),
        range(1, int(box.thickness * 10) + 1),
    )
    ways: list[object] = [Message("take larger paper")]
    if side := largest_fitting(sides, lambda each: works(tiles=replace(tiles, side=each))):
        ways.append(Message("tiles of up to {side}mm", side=side))
    if thick := largest_fitting(tenths, lambda each: works(box=replace(box, thickness=each / 10))):
        ways.append(Message("tiles up to {thickness}mm thick", thickness=thick / 10))
    if works(scores=replace(settings.scores, copies=None)):
        ways.append(Message("lower {setting}", setting=Setting("scores.copies")))
    if works(box=replace(box, style="hexagon")):
        ways.append(set_to("box.style", "hexagon"))
    message = Message(
        "the box for tiles of {side} mm, {thickness} mm thick, does not fit {paper}, "
        "even in pieces: {advice}",
        side=tiles.side,
        thickness=box.thickness,
        paper=settings.paper.name,
        advice=one_of(ways),
    )
    return LayoutError(message, "tiles.side", "box.thickness")
