"""Small aids that several sheets print: ruler, arrow, grade pips and lines to write on."""

from rsprint.draw.geometry import IDENTITY, XY, Rect
from rsprint.draw.outlines import joined, line, polygon
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.draw.text import LEAST_SIZE
from rsprint.sheets.look import Look

RULER_DEPTH = 9.0


def ruler(box: Rect, look: Look) -> Item:
    """True size, along the longer side of a box that is RULER_DEPTH deep."""
    room = max(box.width, box.height)
    length = min(100, int(room - 4) // 10 * 10)
    ticks = joined(
        line((mm, 0), (mm, 2.6 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1.1))
        for mm in range(length + 1)
    )
    digits = look.fine.but(size=LEAST_SIZE, colour=look.theme.ink)
    below = Rect(0, 5.6, length, 3.2)
    caption = look.fine.first_fitting((look.words("ruler", length=length), f"{length} mm"), below)
    items = (
        Path(line((0, 0), (length, 0)) + ticks, Paint(stroke=look.theme.ink, width=0.12)),
        *(digits.line(str(mm), mm, 4, "centre") for mm in range(0, length + 1, 10)),
        *look.fine.fit(caption, below, "centre"),
    )
    if box.width >= box.height:
        return Group(items, IDENTITY.moved(box.x + 1, box.y + 0.1))
    return Group(items, IDENTITY.turned(-90).moved(box.x + 0.1, box.bottom - 1))


def arrow(centre: XY, length: float, degrees: float, look: Look) -> Item:
    half, wing, shaft = length / 2, length * 0.36, length * 0.14
    top = [(-half, -shaft), (0, -shaft), (0, -wing)]
    points = [*top, (half, 0), *((x, -y) for x, y in reversed(top))]
    place = IDENTITY.turned(degrees).moved(*centre)
    return Path(polygon(place.each(points)), Paint(look.theme.ink))


def grade_pips(grade: int, of: int, x: float, middle: float, look: Look) -> list[Item]:
    items: list[Item] = []
    for pip in range(of):
        left = x + 2.7 * pip
        corners = [
            (left + 1, middle - 1.7),
            (left + 2, middle),
            (left + 1, middle + 1.7),
            (left, middle),
        ]
        paint = Paint(look.theme.red, look.theme.red) if pip < grade else look.hairline
        items.append(Path(polygon(corners), paint))
    return items


def write_in(label: str, box: Rect, look: Look) -> list[Item]:
    """A line to write on, with its label below."""
    caption, space = box.cut_bottom(3.2)
    rule = line((space.x, space.bottom), (space.right, space.bottom))
    return [Path(rule, look.line), *look.fine.fit(label, caption)]
