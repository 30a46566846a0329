"""A two-sided sheet that shows, against the light, how far a printer moves the back.

The front has plain lines and the back has scales. A printer that moves the back one way makes
the lines appear the other way on the scales, so each reading is already the correction.
"""

import math

from rsprint.draw.geometry import IDENTITY, Rect, Transform
from rsprint.draw.outlines import cross, joined, line, rectangle
from rsprint.draw.scene import Document, Group, Item, Page, Paint, Path
from rsprint.errors import LayoutError
from rsprint.settings.model import BackOffset, Settings
from rsprint.sheets.look import Look
from rsprint.sheets.marks import RULER_DEPTH, arrow, ruler
from rsprint.sheets.tiles.packing import Plan, back_shift
from rsprint.sheets.tiles.pages import DUPLEX, feed_direction

_RANGE = 6  # millimetres each way
_SHORTEST = 135
_CLEAR = 17.0  # kept free of text around every scale


def calibration_document(settings: Settings, plan: Plan, look: Look) -> Document:
    if max(plan.width, plan.height) - 2 * look.margin < _SHORTEST:
        message = f"the calibration sheet needs {_SHORTEST} mm between its margins"
        raise LayoutError(f"{message}: take larger paper or a smaller margin", "margin")
    sheet = _Sheet(settings, plan, look)
    back = Group(tuple(sheet.back()), back_shift(settings, plan))
    pages = (Page(plan.width, plan.height, items) for items in (tuple(sheet.front()), (back,)))
    title, duplex = look.document_title("calibration"), DUPLEX.get(settings.tiles.backs)
    return Document("calibrate", title, look.words.code, tuple(pages), duplex=duplex)


class _Sheet:
    def __init__(self, settings: Settings, plan: Plan, look: Look) -> None:
        self._look, self._backs = look, settings.tiles.backs
        applied = back_shift(settings, plan) != IDENTITY
        self._offset = settings.tiles.back_offset if applied else BackOffset()
        page = Rect(0, 0, plan.width, plan.height)
        wide = plan.width > plan.height
        self._feed = feed_direction(plan.width, plan.height)
        self._centre = IDENTITY.moved(*page.centre)
        self._radius = max(page.width, page.height) / 2 - look.margin - 14
        # A and B lie at the two ends of the long axis; in each, x points outward.
        self._ends = [
            IDENTITY.moved(self._radius, 0).turned(self._feed + turn).then(self._centre)
            for turn in (0, 180)
        ]
        inside = page.inset(look.margin + 1)
        inside = inside.inset(max(0, inside.width / 2 - 93), 0) if wide else inside.inset(0, 29)
        self._upper, self._lower = inside.grid(1, 2, 2 * _CLEAR)

    def front(self) -> list[Item]:
        look, words = self._look, self._look.words
        pointer = Paint(stroke=look.theme.ink, width=0.25)
        items: list[Item] = [Group((Path(cross((0, 0), 15), pointer),), self._centre)]
        items += [Group((Path(line((-9, 0), (9, 0)), pointer),), end) for end in self._ends]
        how = self._backs.replace("-", "_") if self._backs in DUPLEX else "manual"
        steps = [words("calibrate_print"), words(f"calibrate_{how}"), words("calibrate_turn")]
        scale, _ = self._lower.cut_bottom(RULER_DEPTH)
        return [*items, *self._instructions(1, steps), ruler(scale, look)]

    def back(self) -> list[Item]:
        words = self._look.words
        steps = [words("calibrate_read"), words("calibrate_angle"), words("calibrate_write")]
        items: list[Item] = [Group(tuple(self._shift_scales()), self._centre)]
        for name, end in zip("AB", self._ends, strict=True):
            items += self._angle_scale(name, end)
        return items + self._instructions(2, steps) + self._lines_to_write()

    def _instructions(self, page: int, steps: list[str]) -> list[Item]:
        look = self._look
        heading, text = self._upper.cut_top(min(12, self._upper.height / 4), 1)
        mark, title = heading.cut_right(heading.width * 0.22, 4)
        symbol, text = text.cut_left(min(24, text.width / 6), 4)
        size = min(12, symbol.width, symbol.height / 2)
        figure, caption = symbol.cut_top(size + 2)
        return [
            *look.title.fit(f"{look.words('calibration')} {page}/2", title),
            *look.wordmark(mark),
            arrow(figure.centre, size, self._feed, look),
            *look.fine.fit(look.words("feed"), caption, "centre", top=True),
            *self._numbered(steps, 1 + (page - 1) * len(steps), text),
        ]

    def _numbered(self, steps: list[str], first: int, box: Rect) -> list[Item]:
        look, items = self._look, list[Item]()
        heights = [look.body.height(step, box.width - 6) + 2 for step in steps]
        squeeze = min(1, box.height / sum(heights))
        for number, (step, height) in enumerate(zip(steps, heights, strict=True), start=first):
            row, box = box.cut_top(height * squeeze)
            label, text = row.cut_left(5, 1)
            red = look.strong.but(size=look.body.size, colour=look.theme.red)
            items += red.fit(str(number), label, top=True) + look.body.fit(step, text, top=True)
        return items

    def _shift_scales(self) -> list[Item]:
        look = self._look
        digits = look.fine.but(size=2, colour=look.theme.ink)
        whole = range(-_RANGE, _RANGE + 1)
        mesh = joined(
            line((k, -_RANGE), (k, _RANGE)) + line((-_RANGE, k), (_RANGE, k)) for k in whole
        )
        ticks = [
            (k / 2, 7.2 if k % 2 else 8 if k % 4 else 8.8)
            for k in range(-2 * _RANGE, 2 * _RANGE + 1)
        ]
        marks = joined(
            line((k, _RANGE), (k, end)) + line((_RANGE, k), (end, k)) for k, end in ticks
        )
        items: list[Item] = [
            Path(() if look.theme.plain else mesh, Paint(stroke=look.theme.rule, width=0.08)),
            Path(marks + cross((0, 0), _RANGE), Paint(stroke=look.theme.ink, width=0.1)),
            look.heading.line("x", -9.5, 9.5, "centre"),
            look.heading.line("y", 10.5, -10.5, "centre"),
        ]
        for k in whole[::2]:
            label = f"{k:+}" if k else "0"
            items.append(digits.line(label, 9.3, k))
            items.append(Group((digits.line(label, -9.3, k, "right"),), IDENTITY.turned(-90)))
        return items

    def _angle_scale(self, name: str, end: Transform) -> list[Item]:
        """Each end shows half the angle. In the sum of both, any shift cancels out."""
        look = self._look
        per_degree = 2 * self._radius * math.radians(1)
        step = next((s for s in (0.1, 0.2, 0.5) if s * per_degree >= 0.38), 1)
        count = int((_RANGE + 1) / (step * per_degree))
        digits = look.fine.but(size=2, colour=look.theme.ink)
        ticks, items = [], list[Item]()
        for k in range(-count, count + 1):
            y = k * step * per_degree
            ticks.append(line((-2 if k % 5 else -4, y), (0, y)))
            if k % 5 == 0:
                label = f"{k * step:+.1f}" if k else "0"
                # Upright where the scale runs down the page, else along its tick.
                x, y = end((3.8, y))
                place = IDENTITY.turned(0 if self._feed == 180 else -90).moved(x, y)
                items.append(Group((digits.line(label, 0, 0, "centre"),), place))
        scale = Path(joined(ticks), Paint(stroke=look.theme.ink, width=0.1))
        return [*items, Group((scale,), end), look.heading.line(name, *end((-12.5, 0)), "centre")]

    def _lines_to_write(self) -> list[Item]:
        look, offset = self._look, self._offset
        width, height = min(130, self._lower.width), min(48, self._lower.height)
        panel = Rect(self._lower.centre[0] - width / 2, self._lower.y, width, height)
        rows = [
            (0, "tiles:", ""),
            (1, "back_offset:", ""),
            (2, "x: ______ mm", f"# {offset.x:g} + x" if offset.x else ""),
            (2, "y: ______ mm", f"# {offset.y:g} + y" if offset.y else ""),
            (2, "angle: ______", f"# {offset.angle:g} + A + B" if offset.angle else "# A + B"),
        ]
        items: list[Item] = [Path(rectangle(panel, 2), look.panel)]
        for (depth, text, remark), row in zip(
            rows, panel.inset(height / 10).grid(1, 5), strict=True
        ):
            setting, comment = row.grid(2, 1, 2)
            items += look.heading.fit(text, setting.cut_left(depth * width / 30)[1])
            items += look.body.fit(remark, comment)
        return items
