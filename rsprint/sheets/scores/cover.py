"""Draws a pad's cover and backing, in the size of its sheets."""

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Document, Group, Item, Page, Paint, Path
from rsprint.inputs.pictures.picture import Picture
from rsprint.settings.files.table import ScoreTable
from rsprint.settings.model import Scores
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.layout.picture import picture_in
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.scores.pad import (
    Pad,
    cut_ticks,
    free_area,
    place_on_sheet,
    printed_area,
    sheet_look,
)
from rsprint.sheets.table.icons import icon_items
from rsprint.sheets.table.lettering import pad_hue
from rsprint.sheets.tile.diagram import whole_set

_ICONS_A_ROW = 3


def cover_document(
    table: ScoreTable, pad: Pad, picture: Picture | None, scores: Scores, look: Look
) -> Document:
    """Return the document with a pad's cover and backing, on one page if both fit."""
    imposition, look = pad.imposition, sheet_look(look)
    box = printed_area(imposition, scores, look)
    pieces = [_cover(table, picture or table.logo, box, look), _backing(table, box, look)]
    pages = []
    for some in batches(pieces, len(imposition.slots)):
        areas = (free_area(imposition, slot, scores, look) for slot in imposition.slots)
        placed = zip(some, areas, strict=False)
        groups = (Group(tuple(items), place_on_sheet(box, area, look)) for items, area in placed)
        pages.append(
            Page(imposition.width, imposition.height, (cut_ticks(imposition, look), *groups))
        )
    return Document("scores-cover", look.words("pad_cover"), look.words.code, tuple(pages))


def _cover(table: ScoreTable, picture: Picture | None, box: Rect, look: Look) -> list[Item]:
    hue, unit = pad_hue(look), min(box.width, box.height) / 20
    band, stage = box.cut_top(0.3 * box.height)
    foot, stage = stage.cut_bottom(0.14 * box.height)
    is_filled = hue.ground != WHITE
    frame = rectangle(box, unit)
    grounds = Path(frame, Paint(hue.ground)), Path(rectangle(band), Paint(hue.strong))
    items: list[Item] = [Group(grounds, clip=frame)] if is_filled else []
    items.append(Path(frame, Paint(stroke=hue.strong, width=0.5)))
    title = look.display.but(size=0.4 * band.height, colour=WHITE if is_filled else hue.strong)
    items += title.fit(
        table.title or look.words("score_sheet"), band.inset(unit, unit / 2), "centre"
    )
    items += _picture(table, picture, stage.inset(2 * unit, 1.2 * unit), look)
    name = foot.inset(2 * unit, 0).cut_top(0.6 * foot.height)[0]
    if table.plain:
        return items + look.title.but(size=name.height / 1.6, colour=hue.strong).fit(
            look.words("pad"), name, "centre"
        )
    return items + look.wordmark(name, centred=True)


def _picture(table: ScoreTable, picture: Picture | None, box: Rect, look: Look) -> list[Item]:
    """Draw the picture on a pad's cover: the user's, or else icons, tiles or a star."""
    if picture:
        image = picture_in(picture, box.inset(1.5), look)
        return [Path(rectangle(image.box.inset(-1.5), 1.5), Paint(WHITE)), image]
    if not (table.icons or table.plain):
        return whole_set(box, look)
    icons = table.icons or ("star",)
    rows = batches(icons, 2 if len(icons) == 4 else _ICONS_A_ROW)
    side = min(box.width / len(rows[0]), box.height / len(rows))
    items: list[Item] = []
    for row, band in zip(
        rows, box.inset(0, (box.height - side * len(rows)) / 2).grid(1, len(rows)), strict=True
    ):
        for icon, cell in zip(row, band.narrowed(side * len(row)).grid(len(row), 1), strict=True):
            items += icon_items(icon, cell.inset(side / 12), look)
    return items


def _backing(table: ScoreTable, box: Rect, look: Look) -> list[Item]:
    """Draw a pad's backing, with its icons, title and notes."""
    hue = pad_hue(look)
    foot, rest = box.inset(3).cut_bottom(6)
    icons, rest = rest.inset(rest.width / 12, rest.height / 5).cut_top(rest.height / 6, 2)
    title, notes = rest.cut_top(rest.height / 3, 2)
    own = table.icons or ("star" if table.plain else "tile",)
    cells = icons.narrowed(min(icons.width, icons.height * len(own))).grid(len(own), 1, 1)
    return [
        Path(rectangle(box, min(box.width, box.height) / 20), Paint(stroke=hue.strong, width=0.5)),
        *(
            item
            for icon, cell in zip(own, cells, strict=True)
            for item in icon_items(icon, cell, look)
        ),
        *look.title.but(size=title.height / 2, colour=hue.strong).fit(table.title, title, "centre"),
        *look.body.fit("\n".join(table.notes), notes, "centre", top=True),
        *([] if table.plain else look.credit(foot, "centre")),
    ]
