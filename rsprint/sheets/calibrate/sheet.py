"""Draws a two-sided sheet that shows, against the light, how far a printer shifts the back.

The front has plain lines and the back has scales. A printer that moves the back one way makes
the lines appear the other way on the scales, so each reading is already the correction.
The offset moves the scales alone. Where the steps have no room beside them, they follow on page 3.
"""

import math

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform
from rsprint.draw.outlines import cross, joined, line, rectangle
from rsprint.draw.scene import Document, Group, Item, Page, Paint, Path
from rsprint.draw.text.style import LEAST_SIZE, TextStyle
from rsprint.errors import LayoutError
from rsprint.messages import Message
from rsprint.settings.model import BackOffset, Settings
from rsprint.sheets.layout.flow import Block, gap, stack
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import RULER_DEPTH, arrow, ruler
from rsprint.sheets.layout.steps import numbered_steps, plain_numbers
from rsprint.sheets.look import Look
from rsprint.sheets.tile.turning import DUPLEX, back_shift, feed_direction

_RANGE = 6  # millimetres each way
_SHORTEST = 118  # as A6 has with the default margin
_CLEAR = 17.0  # kept free of text around every scale
_LOWEST_PANEL, _PANEL = 18.0, 48.0


def calibration_document(settings: Settings, size: XY, look: Look) -> Document:
    if max(size) - 2 * look.margin.short_edges < _SHORTEST:
        message = Message(
            "the calibration sheet needs {length} mm between its margins: "
            "take larger paper or a smaller margin",
            length=_SHORTEST,
        )
        raise LayoutError(message, "margin")
    pages = _Sheet(settings, size, look).pages()
    return look.document("calibrate", "calibration", pages, duplex=DUPLEX.get(settings.tiles.backs))


def _radius(printable: Rect, offset: BackOffset) -> float:
    """Return the distance of the angle scales from the page's centre, as large as is printable."""
    wide = printable.width > printable.height
    along, across = (offset.x, offset.y) if wide else (offset.y, offset.x)
    short, long = sorted((printable.width, printable.height))
    radius = long / 2 - max(14, abs(along) + 8)
    swing = abs(math.sin(math.radians(offset.angle)))
    return min(radius, (short / 2 - abs(across) - 9) / swing) if swing else radius


class _Sheet:
    def __init__(self, settings: Settings, size: XY, look: Look) -> None:
        self._look, self._backs = look, settings.tiles.backs
        self._shift = back_shift(settings.tiles, *size)
        self._offset = settings.tiles.back_offset if self._shift != IDENTITY else BackOffset()
        self._page = page = Rect(0, 0, *size)
        self._feed = feed_direction(*size)
        self._centre = IDENTITY.moved(*page.centre)
        self._radius = _radius(look.printable(size), self._offset)
        # A and B lie at the two ends of the long axis; in each, x points outward.
        self._ends = [
            IDENTITY.moved(self._radius, 0).turned(self._feed + turn).then(self._centre)
            for turn in (0, 180)
        ]

    def pages(self) -> list[Page]:
        look, words, size = self._look, self._look.words, (self._page.width, self._page.height)
        how = self._backs.replace("-", "_") if self._backs in DUPLEX else "manual"
        steps = [
            words(f"calibrate_{key}") for key in ("print", how, "turn", "read", "angle", "write")
        ]
        front, front_upper, front_lower = self._with_credit(self._pointers(), 0)
        back, back_upper, back_lower = self._with_credit(self._scales(), self._offset.y)
        front.append(ruler(front_lower.cut_bottom(RULER_DEPTH)[0], look))
        front_heading, front_text = self._heading(1, front_upper)
        back_heading, back_text = self._heading(2, back_upper)
        front, back = front + front_heading, back + back_heading
        style = self._largest_style([(steps[:3], front_text), (steps[3:], back_text)])
        more: list[Page] = []
        if style and back_lower.height >= _LOWEST_PANEL:
            front += stack(*self._numbered(steps[:3], 1, style, front_text.width)).draw(front_text)
            back += stack(*self._numbered(steps[3:], 4, style, back_text.width)).draw(back_text)
            back += self._lines_to_write(back_lower)
        else:
            for items, box in ((front, front_text), (back, back_text)):
                hint = look.body.first_fitting([words("calibrate_steps_follow")], box)
                items += look.body.fit(hint, box, top=True)
            frame = Frame(look, size)
            steps[0] = words("calibrate_print_two")
            blocks = self._numbered(steps, 1, frame.look.body, frame.body.width)
            blocks += [gap(3), Block(_LOWEST_PANEL + 6, self._lines_to_write, stretch=10)]
            more = frame.pages(words("calibration"), blocks, 3)
        return [Page(*size, tuple(front)), Page(*size, tuple(back)), *more]

    def _pointers(self) -> list[Item]:
        pointer = Paint(stroke=self._look.theme.ink, width=0.25)
        ends = (Group((Path(line((-9, 0), (9, 0)), pointer),), end) for end in self._ends)
        return [Group((Path(cross((0, 0), 15), pointer),), self._centre), *ends]

    def _scales(self) -> list[Item]:
        items: list[Item] = [Group(tuple(self._shift_scales()), self._centre)]
        for name, end in zip("AB", self._ends, strict=True):
            items += self._angle_scale(name, end)
        return [Group(tuple(items), self._shift)]

    def _with_credit(self, items: list[Item], down: float) -> tuple[list[Item], Rect, Rect]:
        """Return the items plus the credit, and the free areas above and below the centre."""
        look, page = self._look, self._page
        inside, middle = look.printable(page[2:], clearance=1), page.centre[1] + down
        if page.width > page.height:
            inside = inside.inset(max(0, inside.width / 2 - 93), 0)
        else:
            reach = self._radius - 16
            inside = inside._replace(y=middle - reach, height=2 * reach)
        upper, lower = inside.cut_top(middle - _CLEAR - inside.y, 2 * _CLEAR)
        height = 3.2 if look.fine.width(look.words("credit")) <= inside.width else 5
        credit, lower = lower.cut_bottom(height, 0.5)
        return items + look.credit(credit), upper, lower

    def _heading(self, page: int, box: Rect) -> tuple[list[Item], Rect]:
        """Draw a page's title and feed arrow, and return them with the area left for the steps."""
        look = self._look
        heading, text = box.cut_top(min(12, max(5, box.height / 4)), 1)
        mark, title = heading.cut_right(max(20, heading.width * 0.22), 4)
        items = look.title.fit(f"{look.words('calibration')} {page}/2 · {look.paper.name}", title)
        items += look.wordmark(mark)
        symbol, text = text.cut_left(min(24, text.width / 6), 4)
        size = min(12, symbol.width, symbol.height / 2)
        figure, caption = symbol.cut_top(size + 2)
        items.append(arrow(figure.centre, size, self._feed, look))
        label = look.fine.first_fitting([look.words("feed")], caption)
        items += look.fine.fit(label, caption, "centre", top=True)
        return items, text

    def _largest_style(self, texts: list[tuple[list[str], Rect]]) -> TextStyle | None:
        """Return the largest text style in which the steps fit on both pages, or None."""
        body = self._look.body
        for style in (body.but(size=body.size * share) for share in (1, 0.9, 0.8, 0.7, 0.6)):
            if all(
                stack(*self._numbered(steps, 1, style, box.width)).height <= box.height
                for steps, box in texts
            ):
                return style
        return None

    def _numbered(
        self, steps: list[str], first: int, style: TextStyle, width: float
    ) -> list[Block]:
        red = self._look.strong.but(size=style.size, colour=self._look.theme.red)
        indent, space = style.size * 1.7, style.size * 0.55
        return numbered_steps(
            steps, style, width, plain_numbers(red), indent=indent, space=space, first=first
        )

    def _shift_scales(self) -> list[Item]:
        look = self._look
        digits = look.fine.but(size=LEAST_SIZE, colour=look.theme.ink)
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
        """Draw one of the two scales whose readings add up to the back's rotation in degrees."""
        look = self._look
        per_degree = 2 * self._radius * math.radians(1)
        step = next((s for s in (0.1, 0.2, 0.5) if s * per_degree >= 0.38), 1)
        count = int((_RANGE + 1) / (step * per_degree))
        digits = look.fine.but(size=LEAST_SIZE, colour=look.theme.ink)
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

    def _lines_to_write(self, box: Rect) -> list[Item]:
        look, offset = self._look, self._offset
        width, height = min(130, box.width), min(_PANEL, box.height)
        panel = Rect(box.centre[0] - width / 2, box.y, width, height).inset(0.1)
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
