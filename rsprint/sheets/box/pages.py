"""The pages of the box: one box for every six sets, at true size."""

from collections.abc import Sequence

from rsprint.draw.geometry import IDENTITY, Rect, Transform, between, bounds, heading
from rsprint.draw.outlines import joined, line, polygon
from rsprint.draw.scene import Document, Group, Item, Page, Paint, Path
from rsprint.errors import LayoutError
from rsprint.game.tile import SETS_A_BOX
from rsprint.settings.model import Settings
from rsprint.sheets.box.artwork import lid_artwork, tray_artwork
from rsprint.sheets.box.net import Net, tray_and_lid
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.marks import RULER_DEPTH, ruler
from rsprint.sheets.sets import TileSet
from rsprint.sheets.theme import WHITE

_GUIDE = 19.0  # in design units
_DASH = (1.6, 1.1)


def box_document(settings: Settings, sets: Sequence[TileSet], look: Look) -> Document:
    frame, words = Frame(look), look.words
    scale, area = frame.true_body.cut_top(_GUIDE * frame.scale)[1].cut_bottom(RULER_DEPTH, 1)
    pages: list[Page] = []
    for first in range(0, len(sets), SETS_A_BOX):
        own = sets[first : first + SETS_A_BOX]
        tray, lid = tray_and_lid(settings.tiles.side, settings.box.thickness, len(own))
        label = words("box_number", number=own[0].box) if len(sets) > SETS_A_BOX else ""
        pieces = [(lid, lid_artwork(lid, label, look)), (tray, tray_artwork(tray, own, look))]
        halves = area.grid(1, 2, 2)
        together = _placed(lid, halves[0]) and _placed(tray, halves[1])
        drawn: list[Item] = []
        for (net, artwork), room in zip(pieces, halves if together else [area] * 2, strict=True):
            place = _placed(net, room)
            if place is None:
                raise _too_large(settings, len(own), area)
            name = look.heading.line(words("lid" if net is lid else "tray"), room.x, room.y + 3)
            drawn.append(Group((name, Group((*artwork, *_lines(net, look)), place))))
        for nets in [drawn] if together else [[each] for each in drawn]:
            guide = _guide(frame.body.cut_top(_GUIDE - 2)[0], settings, look)
            pages.append(
                frame.page(
                    label or words("box"), len(pages) + 1, guide, [*nets, ruler(scale, look)]
                )
            )
    return Document("box", look.document_title("box"), words.code, tuple(pages))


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
        box = Rect(-net.depth * 0.25, -1.3, net.depth * 0.5, 2.6)
        word = tuple(look.fine.fit(look.words("glue"), box, "centre"))
        items.append(Group(word, IDENTITY.turned(heading(top, foot)).moved(*middle)))
    folds = joined(line(*fold) for fold in net.folds())
    return [
        *items,
        Path(folds, Paint(stroke=WHITE, width=0.4)),  # keeps the dashes visible on dark walls
        Path(folds, _fold_paint(look)),
        Path(polygon(net.cut()), _cut_paint(look)),
    ]


def _guide(box: Rect, settings: Settings, look: Look) -> list[Item]:
    words = look.words
    key, text = box.cut_right(32, 6)
    sizes = {
        "side": words.number(settings.tiles.side),
        "thickness": words.number(settings.box.thickness),
    }
    items = look.small.fit(f"{words('print_actual')} {words('box_steps', **sizes)}", text, top=True)
    lines = (("cut", _cut_paint(look)), ("fold", _fold_paint(look)))
    for (word, paint), row in zip(lines, key.cut_top(9)[0].grid(1, 2), strict=True):
        sample, label = row.cut_left(12, 2)
        items.append(Path(line((sample.x, row.centre[1]), (sample.right, row.centre[1])), paint))
        items += look.small.fit(words(word), label)
    return items
