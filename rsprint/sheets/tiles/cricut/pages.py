"""Draws a Cricut's pictures of tiles, the guide to them, and whole sheets of backs."""

from collections import Counter
from collections.abc import Sequence

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.outlines import joined, rectangle, rounded
from rsprint.draw.scene import Document, Group, Item, Outline, Page, Paint, Path
from rsprint.sheets.layout.rows import Rows
from rsprint.sheets.layout.steps import numbered_texts
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.tile.backs import patterned
from rsprint.sheets.tile.frame import tile_frame
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tile.turning import behind
from rsprint.sheets.tiles.cricut.plan import CricutSheet
from rsprint.sheets.tiles.packing import GAP, TileBlock
from rsprint.sheets.tiles.pages import bled_fronts

_GROUND = "#8c8c8c"  # stands for what is transparent


def picture(sheet: CricutSheet, look: Look) -> Page:
    return Page(sheet.width, sheet.height, tuple(bled_fronts(sheet.blocks, look.theme)))


def outlines(sheet: CricutSheet, radius: float) -> Outline:
    return joined(rounded(block.corners, radius) for block in sheet.blocks)


def guide(sheets: Sequence[CricutSheet], radius: float, backed: bool, look: Look) -> Document:
    """Return the Cricut guide, with a page for each picture that shows it and its settings."""
    words = look.words
    inside = look.printable(clearance=0.5, least=12)
    credit, body = inside.cut_bottom(4, 2)
    heading, body = body.cut_top(9, 2)
    mark, title = heading.cut_right(40, 4)
    text, stage = body.cut_top(34, 3)
    pages = []
    times = Counter(sheet.file for sheet in sheets)
    for sheet in {sheet.file: sheet for sheet in sheets}.values():
        steps = [words("cricut_upload", size=sheet.size), words("cricut_bleed")]
        if backed:
            steps.insert(0, words("cricut_all_backs"))
        if times[sheet.file] > 1:
            steps.append(words("cricut_times", count=times[sheet.file]))
        box = Rect(0, 0, sheet.width, sheet.height)
        ground, cuts = box.inset(-4), outlines(sheet, radius)
        shown = (
            Path(rectangle(ground, 2), Paint(_GROUND)),
            Group((Path(cuts, Paint(WHITE)), *picture(sheet, look).items), clip=cuts),
        )
        scale = min(1, stage.height / ground.height)
        place = IDENTITY.moved(-box.centre[0], -ground.y).scaled(scale)
        items = (
            *look.heading.fit(sheet.file, title),
            *look.wordmark(mark),
            *look.body.fit("\n".join(numbered_texts(steps)), text, top=True),
            Group(shown, place.moved(stage.centre[0], stage.y)),
            *look.credit(credit),
        )
        pages.append(look.whole_page(items))
    return look.document("tiles-guide", "tiles", pages)


def backs(sheets: Sequence[CricutSheet], sets: Sequence[TileSet], look: Look) -> Document:
    foot, _ = look.printable(clearance=0.2).cut_bottom(7.5)
    advice, credit = foot.cut_top(4.5)
    # The picture may land anywhere, so the pattern reaches as far as any printer can print.
    area = look.page.inset(min(look.margin) + 0.2)
    area = area._replace(height=foot.y - 1 - area.y)
    pages = []
    for sheet, tile_set in zip(sheets, sets, strict=True):
        # One repeat for a tile and its gap, so that every tile is cut from the same piece.
        repeat = TileBlock(0, 0, 1, 1, 0, 0, Rows(sheet.blocks[0].side, GAP).step())
        frame = tile_frame(behind(repeat.corners, IDENTITY._replace(a=-1)))
        name = tile_set.name or look.words("set_number", number=tile_set.number)
        label, text = advice.cut_left(advice.width / 4, 2)
        items: tuple[Item, ...] = (
            patterned(tile_set, look, frame, area.corners, rectangle(area)),
            *look.strong.fit(f"{name} · {look.paper.name}", label),
            *look.small.fit(look.words("cricut_other_side", file=sheet.stem), text, "right"),
            *look.credit(credit),
        )
        pages.append(look.whole_page(items))
    return look.document("tiles-backs", "backs", pages)
