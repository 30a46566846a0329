"""Draws tile sheets for a Silhouette, with marks for its sensor and the settings to enter."""

from typing import Any

from rsprint.draw.geometry import Rect, Transform
from rsprint.draw.outlines import joined, polygon, rectangle
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.sheets.layout.marks import RULER_DEPTH, arrow, ruler
from rsprint.sheets.look.inks import BLACK
from rsprint.sheets.tiles.apart import extent
from rsprint.sheets.tiles.cuts import cut_file_name
from rsprint.sheets.tiles.legend import Legend
from rsprint.sheets.tiles.pages import TileSheets, bled_fronts
from rsprint.sheets.tiles.silhouette.plan import ARM, SQUARE, STROKE, bands

_CREDIT_WIDTH = 30


class SilhouetteSheets(TileSheets):
    def __init__(self, *arguments: Any, marks: int) -> None:
        super().__init__(*arguments)
        self._mark_count = marks

    def _front(self, index: int) -> list[Item]:
        plan, words = self._plan, self._look.words
        blocks = plan.sheets[index]
        cuts = extent(blocks, self._tiles.corner_radius)
        across, down = f"{plan.front.x:g}", f"{plan.front.y:g}"
        key = "silhouette_marks" if across == down else "silhouette_marks_apart"
        to_enter = [
            words(key, count=self._mark_count, length=ARM, inset=across, top=down),
            words("silhouette_cuts", width=f"{cuts.width:.0f}", height=f"{cuts.height:.0f}"),
        ]
        legend = self._legend("fronts", index, self._printing_steps())
        legend = legend._replace(cut_file=cut_file_name(index, len(plan.sheets)))
        return [
            *bled_fronts(blocks, self._look.theme),
            _sensor_marks(plan.front, self._mark_count),
            *self._bands(legend, "\n".join(to_enter)),
        ]

    def _back(self, index: int) -> list[Item]:
        backs = (item for block in self._plan.sheets[index] for item in self._block_back(block))
        legend = self._legend("backs", index, self._printing_steps())
        cutting = self._look.words("cut_from_front")
        return [Group(tuple(backs), self._shift), *self._bands(legend, cutting)]

    def _bands(self, legend: Legend, cutting: str) -> list[Item]:
        """Draw the cutting instructions at the top of the page, and the printing ones below."""
        look = self._look
        top, bottom = bands(self._plan.front)
        heading, text = top.cut_top(5.5, 1)
        mark, title = heading.cut_left(min(36, heading.width * 0.3), 3)
        line = " · ".join(filter(None, (legend.title, legend.sheet, legend.cut_file)))
        scale, steps = bottom.cut_bottom(RULER_DEPTH, 1)
        scale, credit = scale.cut_left(min(106, scale.width - _CREDIT_WIDTH), 1)
        items = [*look.wordmark(mark), *look.strong.fit(line, title, "right")]
        if legend.feed is not None:
            symbol, steps = steps.cut_right(9, 2)
            items.append(arrow(symbol.centre, 9, legend.feed, look))
        return [
            *items,
            *look.small.fit(cutting, text, top=True),
            *look.small.fit(look.small.first_fitting(legend.ever_shorter, steps), steps),
            ruler(scale, look),
            *look.credit(credit, "right"),
        ]


def _sensor_marks(marked: Rect, count: int) -> Item:
    """Draw a Silhouette's three or four registration marks, as filled shapes with sharp corners."""
    half = STROKE / 2
    angle = [(-half, -half), (ARM, -half), (ARM, half), (half, half), (half, ARM), (-half, ARM)]
    inward = (1, 1), (-1, 1), (-1, -1), (1, -1)
    top_left, top_right, bottom_right, bottom_left = (
        polygon(Transform(a=across, d=down).moved(*corner).each(angle))
        for corner, (across, down) in zip(marked.corners, inward, strict=True)
    )
    square = rectangle(Rect(marked.x, marked.y, SQUARE, SQUARE))
    others = (top_left, bottom_right) if count == 4 else (square,)
    return Path(joined((top_right, bottom_left, *others)), Paint(BLACK))  # whatever the theme
