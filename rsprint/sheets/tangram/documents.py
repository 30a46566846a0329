"""Builds the document of challenges, with its cover."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Bookmark, Document, Item, Page
from rsprint.settings.gift import Gift
from rsprint.settings.model import Tangram
from rsprint.sheets.layout.flow import Block, gap, stack
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.puzzle.challenges import challenge_pages
from rsprint.sheets.puzzle.cover import front_cover
from rsprint.sheets.puzzle.entry import Entry, for_experts
from rsprint.sheets.puzzle.how_to import how_to_play


def challenges_document(
    entries: Sequence[Entry], tangram: Tangram, gift: Gift, frame: Frame
) -> Document:
    look = frame.look
    cover = _cover_pages(entries, tangram, gift, frame) if tangram.cover else []
    title = tangram.title or look.words("experts" if for_experts(entries) else "challenges")
    pages, bookmarks = challenge_pages(entries, tangram, title, frame, len(cover) + 1)
    if cover:
        bookmarks.insert(0, Bookmark(look.words("how_to_play"), 0))
    return look.document("challenges", "challenges", cover + pages, bookmarks)


def _cover_pages(
    entries: Sequence[Entry], tangram: Tangram, gift: Gift, frame: Frame
) -> list[Page]:
    """Return the cover and instructions for loose challenges, on one page if the paper is large."""
    height = frame.without_header.height
    least = height if frame.small else height * 0.45

    def draw(box: Rect) -> list[Item]:
        return front_cover(entries, tangram.title, gift, box, frame.look)

    blocks = [
        Block(least, draw, stretch=height),
        gap(5),
        stack(*how_to_play(entries, tangram.hints, frame)),
    ]
    return frame.pages(frame.look.words("tangram"), blocks, opening=True)
