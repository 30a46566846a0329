"""Draws the icons beside a pad's rows and its title, such as dice and card suits."""

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.outlines import circle, circles, line, polygon, rectangle, star
from rsprint.draw.scene import Group, Item, Outline, Paint, Path
from rsprint.settings.files.table import Icon
from rsprint.sheets.layout.picture import picture_in
from rsprint.sheets.look import WHITE, Look, tint
from rsprint.sheets.table.lettering import pad_hue
from rsprint.sheets.tile.diagram import tile_pictures, upright

_EYES = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a 3 x 3 grid
_GOLD = "#e8a800"
_LINE = 0.06


def icon_items(icon: Icon, box: Rect, look: Look) -> list[Item]:
    """Draw an icon or a picture centred in the box, as large as fits."""
    if not isinstance(icon, str):
        return [picture_in(icon, box, look)]
    square = box.fitting(1)
    if icon == "tile":
        return tile_pictures([("BRRB", upright(square))], look)
    place = IDENTITY.scaled(square.width).then(IDENTITY.moved(square.x, square.y))
    return [Group(tuple(_drawn(icon, look)), place)]


def _drawn(name: str, look: Look) -> list[Item]:
    theme = look.theme
    ink, red = Paint(theme.ink), Paint(theme.red)
    gold = Paint(tint(_GOLD, theme.wash), theme.ink, 0.8 * _LINE)
    match name.partition("-"):
        case "die", _, eyes:
            places = [
                (0.28 + 0.22 * (int(i) % 3), 0.28 + 0.22 * (int(i) // 3)) for i in _EYES[int(eyes)]
            ]
            face = rectangle(Rect(0, 0, 1, 1).inset(_LINE), 0.18)
            return [
                Path(face, Paint(WHITE, pad_hue(look).strong, _LINE)),
                Path(circles(places, 0.088), ink),
            ]
        case "hearts", *_:
            return [Path(_heart(0.08, 0.95), red)]
        case "spades", *_:
            return [Path(_heart(0.78, 0.02), ink), Path(_stem(), ink)]
        case "clubs", *_:
            leaves = ((0.5, 0.25), (0.25, 0.58), (0.75, 0.58), (0.5, 0.5))
            radii = (0.22, 0.22, 0.22, 0.13)
            return [
                *(Path(circle(*each), ink) for each in zip(leaves, radii, strict=True)),
                Path(_stem(), ink),
            ]
        case "diamonds", *_:
            return [Path(polygon([(0.5, 0.02), (0.88, 0.5), (0.5, 0.98), (0.12, 0.5)]), red)]
        case "star", *_:
            return [Path(star((0.5, 0.54), 0.48, 0.21, 5, -90), gold)]
        case "coin", *_:
            rim = Paint(None, theme.ink, _LINE / 2)
            return [
                Path(circle((0.5, 0.5), 0.44), gold),
                Path(circle((0.5, 0.5), 0.31), rim),
                Path(star((0.5, 0.51), 0.2, 0.085, 5, -90), ink),
            ]
    pole = Paint(None, theme.ink, 1.3 * _LINE, round_ends=True)
    flag = polygon([(0.28, 0.06), (0.9, 0.29), (0.28, 0.54)])
    return [
        Path(flag, red),
        Path(line((0.26, 0.06), (0.26, 0.94)) + line((0.1, 0.94), (0.46, 0.94)), pole),
    ]


def _heart(round_end: float, tip: float) -> Outline:
    """Return the outline of a heart between the heights of its lobes and of its tip."""

    def y(share: float) -> float:
        return round_end + (tip - round_end) * share

    return (
        ("M", (0.5, y(1))),
        ("C", (0.3, y(0.72), 0.04, y(0.54), 0.04, y(0.28))),
        ("C", (0.04, y(-0.06), 0.42, y(-0.1), 0.5, y(0.22))),
        ("C", (0.58, y(-0.1), 0.96, y(-0.06), 0.96, y(0.28))),
        ("C", (0.96, y(0.54), 0.7, y(0.72), 0.5, y(1))),
        ("Z", ()),
    )


def _stem() -> Outline:
    return polygon(
        [(0.47, 0.55), (0.53, 0.55), (0.55, 0.82), (0.67, 0.97), (0.33, 0.97), (0.45, 0.82)]
    )
