"""Draws small aids that several sheets share: ruler, arrow, grade pips and lines to write on."""

from rsprint.draw.geometry import IDENTITY, XY, Rect
from rsprint.draw.outlines import circle, joined, line, polygon, rectangle
from rsprint.draw.scene import Colour, Group, Item, Paint, Path
from rsprint.draw.text.style import LEADING
from rsprint.sheets.look import WHITE, Look

RULER_DEPTH = 9.0
_NOTE_BESIDE_RULER = 170  # the least width of a page that has room for both


def ruler(box: Rect, look: Look) -> Item:
    """Draw a millimetre ruler at true size, along the longer side of the box."""
    room = max(box.width, box.height)
    length = min(100, int(room - 4) // 10 * 10)
    ticks = joined(
        line((mm, 0), (mm, 2.6 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1.1))
        for mm in range(length + 1)
    )
    items = (
        Path(line((0, 0), (length, 0)) + ticks, Paint(stroke=look.theme.ink, width=0.12)),
        *(_large_ruler_labels if look.is_large_print else _ruler_labels)(length, look),
    )
    if box.width >= box.height:
        return Group(items, IDENTITY.moved(box.x + 1, box.y + 0.1))
    return Group(items, IDENTITY.turned(-90).moved(box.x + 0.1, box.bottom - 1))


def _large_ruler_labels(length: int, look: Look) -> list[Item]:
    wordings = (f"{length} mm · {look.paper.name}", f"{length} mm")
    below = Rect(0, 2.7, length, RULER_DEPTH - 2.6)
    return look.small.fit(look.small.first_fitting(wordings, below), below, "centre")


def _ruler_labels(length: int, look: Look) -> list[Item]:
    digits = look.fine.smallest.but(colour=look.theme.ink)
    below = Rect(0, 5.6, length, 3.2)
    made_for, measure = look.words("made_for", paper=look.paper.name), f"{length} mm"
    wordings = (
        f"{look.words('ruler', length=length)} · {made_for}",
        f"{measure} · {made_for}",
        f"{measure} · {look.paper.name}",
        measure,
    )
    caption = look.fine.first_fitting(wordings, below)
    return [
        *(digits.line(str(mm), mm, 4, "centre") for mm in range(0, length + 1, 10)),
        *look.fine.fit(caption, below, "centre"),
    ]


def arrow(centre: XY, length: float, degrees: float, look: Look) -> Item:
    half, wing, shaft = length / 2, length * 0.36, length * 0.14
    top = [(-half, -shaft), (0, -shaft), (0, -wing)]
    points = [*top, (half, 0), *((x, -y) for x, y in reversed(top))]
    place = IDENTITY.turned(degrees).moved(*centre)
    return Path(polygon(place.each(points)), Paint(look.theme.ink))


def grade_pips(grade: int, of: int, x: float, middle: float, colour: Colour) -> list[Item]:
    items: list[Item] = []
    for pip in range(of):
        left, top, bottom = x + 2.7 * pip, middle - 1.7, middle + 1.7
        corners = [(left + 1, top), (left + 2, middle), (left + 1, bottom), (left, middle)]
        paint = Paint(colour if pip < grade else WHITE, colour)
        items.append(Path(polygon(corners), paint))
    return items


def write_in(label: str, box: Rect, look: Look) -> list[Item]:
    """Draw a line to write on, with its label below it."""
    style = look.small.but(colour=look.theme.muted)
    caption, space = box.cut_bottom(label_height(look))
    rule = line((space.x, space.bottom), (space.right, space.bottom))
    return [Path(rule, look.line), *style.fit(label, caption)]


def label_height(look: Look) -> float:
    """Return the height of the label below a line to write on."""
    return look.small.size * LEADING


def name_line(row: Rect, look: Look) -> list[Item]:
    date, name = row.cut_right(row.width * 0.27, row.width * 0.04)
    return write_in(look.words("name"), name, look) + write_in(look.words("date"), date, look)


def tick_box(box: Rect, colour: Colour) -> Item:
    return Path(rectangle(box, box.width / 5), Paint(WHITE, colour, 0.35))


def true_size_footer(box: Rect, look: Look, *advice: str) -> tuple[list[Item], Rect]:
    """Draw a footer with ruler, printing advice and credit, and return it with the area above."""
    if look.is_large_print:
        return _large_print_footer(" ".join([look.words("print_actual"), *advice]), box, look)
    notes = [look.words("print_actual"), *advice, look.words("credit")]
    wide = box.width >= _NOTE_BESIDE_RULER
    scale_width = min(106, box.width * 0.55) if wide else box.width
    width = box.width - scale_width - 3 if wide else box.width
    # On a tiny page the advice gives way to the figure.
    while len(notes) > 1 and look.fine.height(" ".join(notes), width) > box.height / 7:
        del notes[-2]
    text = " ".join(notes)
    height = min(look.fine.height(text, width), box.height / 7)
    if wide:
        footer, area = box.cut_bottom(max(RULER_DEPTH, height), 1.5)
        scale, note = footer.cut_left(scale_width, 3)
    else:
        footer, area = box.cut_bottom(RULER_DEPTH + 1 + height, 1.5)
        scale, note = footer.cut_top(RULER_DEPTH, 1)
    items = look.fine.fit(text, note, "right" if wide else "left")
    return [ruler(scale.cut_top(RULER_DEPTH)[0], look), *items], area


def _large_print_footer(advice: str, box: Rect, look: Look) -> tuple[list[Item], Rect]:
    row, rest = box.cut_bottom(RULER_DEPTH, 1)
    note, area = rest.cut_bottom(look.small.least_height(advice, box.width), 1.5)
    scale, credit = row.cut_left(min(106, 0.6 * row.width), 3)
    return [ruler(scale, look), *look.small.fit(advice, note), *look.credit(credit, "right")], area


def scissors(centre: XY, degrees: float, look: Look) -> Item:
    """Draw a pair of scissors, 13 mm long, that points in the given direction."""
    blade = polygon([(-3, -0.3), (0, -0.7), (7, 0), (0, 0.7), (-3, 0.3)])
    arm = (
        Path(blade, Paint(WHITE, look.theme.ink)),
        Path(circle((-4.3, 0), 1.3), Paint(WHITE, look.theme.red, 0.6)),
    )
    arms = tuple(Group(arm, IDENTITY.turned(turn)) for turn in (-17, 17))
    return Group(arms, IDENTITY.turned(degrees).moved(*centre))


def cut_up_page(grid: tuple[int, int], box: Rect, look: Look, aspect: float = 0.71) -> list[Item]:
    """Draw a small picture of a page being cut into the given columns and rows."""
    page = box.inset(1).fitting(aspect)
    pieces, hue = page.grid(*grid), look.theme.hue(2)
    cuts = [line(*each.corners[:2]) for each in pieces if each.y > page.y]
    cuts += [line(each.corners[0], each.corners[3]) for each in pieces if each.x > page.x]
    return [
        Path(rectangle(page), Paint(WHITE, look.theme.ink)),
        Path(
            joined(rectangle(each.inset(1.2), 0.8) for each in pieces), Paint(hue.fill, hue.strong)
        ),
        Path(joined(cuts), Paint(None, look.theme.red, 0.35, (1, 0.6))),
        scissors((page.x + 2, pieces[-1].y if grid[1] > 1 else page.centre[1]), 0, look),
    ]
