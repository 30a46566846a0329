"""Lays out the box's pages at true size, with one box for every six sets."""

from collections.abc import Sequence
from functools import lru_cache

from rsprint.draw.cutting import CutSheet
from rsprint.draw.geometry import Rect
from rsprint.draw.numbers import numbered
from rsprint.draw.outlines import line
from rsprint.draw.scene import Document, Item, Page, Path
from rsprint.game.tile import SETS_A_BOX
from rsprint.settings.gift import Gift
from rsprint.settings.model import Settings
from rsprint.sheets.box.artwork import Artwork
from rsprint.sheets.box.cuts import cut_sheet, printed_targets
from rsprint.sheets.box.guide import box_steps, guide
from rsprint.sheets.box.marks import piece_marks
from rsprint.sheets.box.plan import BoxPlan, plan_box, ways_to_make
from rsprint.sheets.box.shells import shells_for
from rsprint.sheets.layout.flow import Block
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import true_size_footer
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.layout.steps import AssemblyStep
from rsprint.sheets.look import GAME, Look
from rsprint.sheets.tile.sets import TileSet

_HEADER = 9.5
_LEAST_SIDE_FOR_LARGE_PRINT = 45  # the box for smaller tiles has no room for it
_COLUMN_SHARE = 0.4
_GUIDE_SHARE = 0.55  # of a page; steps that need more get pages of their own


def box_sheets(
    settings: Settings, sets: Sequence[TileSet], gift: Gift, look: Look
) -> tuple[Document, list[CutSheet], list[AssemblyStep]]:
    """Return the box's document, its cut files if they are requested, and its assembly steps."""
    words = look.words
    boxes = batches(sets, SETS_A_BOX)
    numbers = [words("box_number", number=own[0].box) if len(boxes) > 1 else "" for own in boxes]
    printable = look.printable(clearance=0.5, least=3)

    def footer(*notes: str) -> tuple[list[Item], Rect]:
        return true_size_footer(printable, look, *(f"{note}." for note in notes if note))

    longest_name = "box-000" if settings.box.cut else ""
    area = min(
        (footer(number, longest_name)[1] for number in numbers), key=lambda area: area.height
    )

    @lru_cache(maxsize=SETS_A_BOX)
    def planned(count: int) -> tuple[BoxPlan, Block, list[Page]]:
        ways, shells = ways_to_make(settings, count, area), shells_for(settings, count)
        split = any(len(each[0]) > 1 for each in ways)
        steps = guide(settings, shells, area.width, look, split=split)
        if not look.is_large_print and steps.height + _HEADER <= area.height * _GUIDE_SHARE:
            # In a column beside the pieces, the steps may save a sheet.
            narrow = guide(settings, shells, area.width * _COLUMN_SHARE, look, split=split)
            placed = [
                (plan_box(ways, area, (area.width * share, block.height + _HEADER + 1)), block)
                for share, block in ((1, steps), (_COLUMN_SHARE, narrow))
                if block.height + _HEADER + 1 <= area.height
            ]
            return *min(placed, key=lambda each: len(each[0].sheets)), []
        frame = Frame(look)
        steps = guide(settings, shells, frame.body.width, frame.look, split=split)
        return plan_box(ways, area, None), steps, frame.pages(words("box"), [steps])

    has_room = settings.tiles.side >= _LEAST_SIDE_FOR_LARGE_PRINT
    on_the_box = look if has_room else look.in_usual_type()
    pages = list(planned(len(boxes[0]))[2])
    cuts: list[CutSheet] = []
    files = sum(bool(sheet.pieces) for own in boxes for sheet in planned(len(own))[0].sheets)
    for own, number in zip(boxes, numbers, strict=True):
        plan, steps, _ = planned(len(own))
        artwork = Artwork(plan.shells[0], own, number, gift, on_the_box)
        for sheet in plan.sheets:
            name = numbered("box", len(cuts), files) if settings.box.cut and sheet.pieces else ""
            items = footer(number, name)[0]
            if sheet.guide:
                header, below = sheet.guide.cut_top(_HEADER)
                items += _header(number or words("box"), header, look) + steps.draw(below)
            for piece in sheet.pieces:
                items += [artwork.on(piece.shell, face) for face in piece.faces]
                items += piece_marks(piece, plan, look)
            if name:
                items.append(printed_targets(sheet, area, look))
                cuts.append(cut_sheet(name, sheet, area, look))
            pages.append(look.whole_page(items))
    first = planned(len(boxes[0]))[0]
    # The steps go into the guide, which scales its page up in large print.
    guides_look = Frame(look).look if look.is_large_print else look
    assembly = box_steps(first.shells, guides_look, split=bool(first.letters))
    return look.document("box", "box", pages), cuts, assembly


def _header(title: str, box: Rect, look: Look) -> list[Item]:
    row = box.cut_bottom(2)[1]
    mark, text = row.cut_right(look.display.font.width(GAME, 4), 3)
    rule = line((row.x, row.bottom + 0.5), (row.right, row.bottom + 0.5))
    return [*look.title.fit(title, text), *look.wordmark(mark), Path(rule, look.line)]
