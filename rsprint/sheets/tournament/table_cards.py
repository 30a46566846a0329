"""Draws a numbered tent card for each table."""

from collections.abc import Sequence

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.outlines import line
from rsprint.draw.scene import Group, Item, Page, Paint, Path
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import cells
from rsprint.sheets.layout.piles import GUTTER, cut_pages
from rsprint.sheets.tournament.event import Event

_LEAST_SIZE = 100.0, 110.0


def table_card_pages(event: Event, tables: Sequence[int], frame: Frame) -> list[Page]:
    look, hue = frame.look, frame.look.theme.hue(2)
    dashed = Paint(stroke=look.theme.muted, dash=(2, 1.5))

    def draw(number: int, box: Rect) -> list[Item]:
        face = box.grid(1, 2, GUTTER)[1]
        foot, middle = face.inset(5, 3).cut_bottom(min(7, face.height / 6))
        mark, title = foot.cut_left(foot.width * 0.24, 3)
        large = look.display.but(size=min(30, middle.height / 1.4), colour=hue.strong)
        front = (
            card_frame(face, hue),
            *large.fit(look.words("tournament_table", number=number), _one_line(middle), "centre"),
            *look.wordmark(mark),
            *look.heading.fit(event.title, title, "right"),
        )
        fold = line((box.x, box.centre[1]), (box.right, box.centre[1]))
        return [*front, Group(front, IDENTITY.turned(180, box.centre)), Path(fold, dashed)]

    slots = cells(frame.without_header, (1, 2), _LEAST_SIZE, GUTTER)
    return cut_pages([table + 1 for table in tables], slots, draw, frame)


def _one_line(box: Rect) -> Rect:
    """Return the box reduced in height, so that a label in it shrinks instead of wrapping."""
    return box.inset(0, max(0, box.height - box.width / 3.6) / 2)
