"""Draws a score pad's table in a given box, for tournament papers."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item
from rsprint.errors import LayoutError
from rsprint.messages import Message
from rsprint.settings.files.table import Column, ColumnPart, Content, Heading, Row, ScoreTable
from rsprint.sheets.look import Look
from rsprint.sheets.table.grid import Grid
from rsprint.sheets.table.plan import FRAME, plan_table
from rsprint.sheets.tile.sets import TileSet

_LEAST_ROW = 2.9
_AMPLE_HEIGHT = 600.0  # so that the plan leaves no heading out


def column(label: str, width: float, content: Content = "blank") -> Column:
    return Column(Heading(label), content, (ColumnPart("", width),))


def ruled(
    columns: Sequence[Column],
    rows: Sequence[str],
    totals: Sequence[str],
    box: Rect,
    head_height: float,
    sets: Sequence[TileSet],
    look: Look,
) -> tuple[list[Item], list[Rect]]:
    """Draw a table of the given columns and rows, and return it with its head cells."""
    table = ScoreTable(tuple(columns), tuple(map(Row, rows)), tuple(totals), _LEAST_ROW)
    ample = box._replace(height=_AMPLE_HEIGHT)
    plan = plan_table(table, [table.columns], ample, look, numbered=False, most_sheets=1)
    head, body = box.cut_top(max(head_height, plan.head.height if plan else 0))
    if plan is None or body.height < _LEAST_ROW * (len(rows) + len(totals)):
        message = Message(
            "a tournament's sheets do not fit {paper}: take larger paper or a smaller margin",
            paper=look.paper.name,
        )
        raise LayoutError(message, "paper", "margin")
    plan = plan._replace(growth=head.height / plan.head.height)
    grid = Grid(table, plan, range(len(rows)), box.inset(FRAME, 0), sets, look)
    return grid.items(), [placed.span.of(head) for placed in plan.columns]
