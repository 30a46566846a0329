"""The pages of the box: one box for every six sets, at true size."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import IDENTITY, Rect, Transform, between, bounds, heading
from rsprint.draw.outlines import joined, line, polygon
from rsprint.draw.scene import Document, Group, Item, Page, Paint, Path
from rsprint.errors import LayoutError
from rsprint.game.tile import SETS_A_BOX
from rsprint.settings.model import Settings
from rsprint.sheets.box.artwork import lid_artwork, tray_artwork
from rsprint.sheets.box.net import Net, tray_and_lid
from rsprint.sheets.flow import Block, beside, gap, paragraph, stack
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.marks import RULER_DEPTH, ruler
from rsprint.sheets.sets import TileSet
from rsprint.sheets.theme import WHITE

_GUIDE = 19.0  # the least height, in design units
_KEY = 32.0
_DASH = (1.6, 1.1)


def box_document(settings: Settings, sets: Sequence[TileSet], look: Look) -> Document:
    """The guide heads every page. If a net needs that room, the guide comes first on its own."""
    frame, words = Frame(look), look.words
    boxes = [sets[first : first + SETS_A_BOX] for first in range(0, len(sets), SETS_A_BOX)]
    nets = [tray_and_lid(settings.tiles.side, settings.box.thickness, len(own)) for own in boxes]
    guide = _guide(settings, frame)
    top, body = frame.body.cut_top(max(_GUIDE, guide.height + 2))
    scale, area = frame.true_size(body).cut_bottom(RULER_DEPTH, 1)
    guided = all(_placed(net, area) for pair in nets for net in pair)
    pages: list[Page] = []
    if not guided:
        pages = frame.pages(words("box"), [guide])
        scale, area = frame.true_size(frame.without_header).cut_bottom(RULER_DEPTH, 1)
    for own, (tray, lid) in zip(boxes, nets, strict=True):
        label = words("box_number", number=own[0].box) if len(boxes) > 1 else ""
        pieces = [(lid, lid_artwork(lid, label, look)), (tray, tray_artwork(tray, own, look))]
        halves = area.grid(1, 2, 2)
        together = _placed(lid, halves[0]) and _placed(tray, halves[1])
        drawn: list[Item] = []
        for (net, artwork), room in zip(pieces, halves if together else [area] * 2, strict=True):
            place = _placed(net, room)
            if place is None:
                raise _too_large(settings, len(own), area)
            name = _name(words("lid" if net is lid else "tray"), net, room, frame.look)
            drawn.append(Group((*name, Group((*artwork, *_lines(net, look)), place))))
        title, steps = (label or words("box"), guide.draw(top)) if guided else (None, [])
        for shown in [drawn] if together else [[each] for each in drawn]:
            pages.append(frame.page(title, len(pages) + 1, steps, [*shown, ruler(scale, look)]))
    return Document("box", look.document_title("box"), words.code, tuple(pages))


def _name(name: str, net: Net, room: Rect, look: Look) -> list[Item]:
    """In the top left corner, if the net leaves that free."""
    end = min(room.x + look.heading.width(name), room.centre[0]), room.y + 5
    free = math.dist(end, room.centre) > max(math.hypot(*point) for point in net.cut())
    box = Rect(room.x, room.y, room.width / 2, 6)
    return look.heading.fit(name, box) if free else []


def _placed(net: Net, room: Rect) -> Transform | None:
    for turn in (0, 90, 15):
        extent = bounds(IDENTITY.turned(turn).each(net.cut())).inset(-0.2)
        if extent.width <= room.width and extent.height <= room.height:
            return IDENTITY.turned(turn).moved(*room.centre)
    return None


def _too_large(settings: Settings, sets: int, area: Rect) -> LayoutError:
    thickness = settings.box.thickness
    for side in range(int(settings.tiles.side), 14, -1):
        if all(_placed(net, area) for net in tray_and_lid(side, thickness, sets)):
            advice = f"take larger paper, or tiles of up to {side}mm"
            break
    else:
        advice = "take larger paper"
    message = f"the box for tiles of {settings.tiles.side:g} mm, {thickness:g} mm thick,"
    return LayoutError(
        f"{message} does not fit {settings.paper.name}: {advice}", "tiles.side", "box.thickness"
    )


def _cut_paint(look: Look) -> Paint:
    return Paint(stroke=look.theme.ink, width=0.3)


def _fold_paint(look: Look) -> Paint:
    return Paint(stroke=look.theme.ink, width=0.2, dash=_DASH)


def _lines(net: Net, look: Look) -> list[Item]:
    items: list[Item] = []
    for index in range(6):
        top, outer_top, outer_foot, foot = tab = net.tab(index)
        items.append(Path(polygon(tab), Paint(look.theme.black_tint)))
        middle = between(between(top, outer_top), between(foot, outer_foot), 0.45)
        box = Rect(-net.depth * 0.28, -1.3, net.depth * 0.56, 2.6)
        word = tuple(
            look.fine.fit(look.fine.first_fitting([look.words("glue")], box), box, "centre")
        )
        items.append(Group(word, IDENTITY.turned(heading(top, foot)).moved(*middle)))
    folds = joined(line(*fold) for fold in net.folds())
    return [
        *items,
        Path(folds, Paint(stroke=WHITE, width=0.4)),  # keeps the dashes visible on dark walls
        Path(folds, _fold_paint(look)),
        Path(polygon(net.cut()), _cut_paint(look)),
    ]


def _guide(settings: Settings, frame: Frame) -> Block:
    look, words, width = frame.look, frame.look.words, frame.body.width
    sizes = {
        "side": words.number(settings.tiles.side),
        "thickness": words.number(settings.box.thickness),
    }
    steps = f"{words('print_actual')} {words('box_steps', **sizes)}"
    if width < 3.5 * _KEY:
        key = Block(4.5, lambda box: _key(box.cut_left(2 * _KEY - 4)[0].grid(2, 1, 2), look))
        return stack(paragraph(steps, look.small, width), gap(1), key)
    key = Block(9, lambda box: _key(box.cut_top(9)[0].grid(1, 2), look))
    return beside(paragraph(steps, look.small, width - _KEY - 6), key, _KEY, 6)


def _key(places: list[Rect], look: Look) -> list[Item]:
    items: list[Item] = []
    lines = (("cut", _cut_paint(look)), ("fold", _fold_paint(look)))
    for (word, paint), row in zip(lines, places, strict=True):
        sample, label = row.cut_left(12, 2)
        items.append(Path(line((sample.x, row.centre[1]), (sample.right, row.centre[1])), paint))
        items += look.small.fit(look.words(word), label)
    return items
