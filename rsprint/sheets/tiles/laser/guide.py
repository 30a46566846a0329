"""Draws the printed guide that goes with the laser's files."""

from collections.abc import Iterable, Sequence

from rsprint.draw.geometry import IDENTITY, XY, Rect
from rsprint.draw.outlines import joined, polygon
from rsprint.draw.scene import Document, Item, Paint, Path
from rsprint.settings.model import Tiles
from rsprint.sheets.layout.flow import gap, paragraph, picture
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import arrow
from rsprint.sheets.layout.steps import numbered_steps, plain_numbers
from rsprint.sheets.look import Look
from rsprint.sheets.tiles.laser.plan import LaserPlan

_CAPTION = 6.0


def laser_guide(plan: LaserPlan, tiles: Tiles, look: Look) -> Document:
    frame, words = Frame(look), look.words
    small, width = frame.look, frame.body.width
    lengths = {"width": plan.width, "height": plan.height, "side": tiles.side, "kerf": tiles.kerf}
    facts = {key: words.number(value) for key, value in lengths.items()}
    blocks = [paragraph(words("laser_facts", count=len(plan.sheets), **facts), small.lead, width)]
    steps = ["layers", "lightburn", "front_only"]
    if tiles.backs != "none":
        steps = ["layers", "lightburn", "fix", "back", "turn", "front"]
        blocks += [gap(6), picture(width / 3, lambda box: _turning(plan, box, small))]
    names = {face: plan.file_name(0, face) for face in ("back", "front")}
    texts, body = [words(f"laser_{step}", **names) for step in steps], small.body
    numbers = plain_numbers(small.strong.but(size=body.size))
    blocks += [gap(4), *numbered_steps(texts, body, width, numbers, indent=2 * body.size, space=4)]
    blocks += [gap(6), paragraph(f"{words('laser_dots')} {words('laser_box')}", small.body, width)]
    return look.document("laser-guide", "laser", frame.pages(words("laser"), blocks))


def _turning(plan: LaserPlan, box: Rect, look: Look) -> list[Item]:
    """Draw the first laser sheet twice: before and after its panel is turned over."""
    left, right = box.grid(2, 1, box.width / 10)
    return [
        *_sheet(plan, "back", plan.turned_over(0), left, look),
        arrow((box.centre[0], box.centre[1] - _CAPTION / 2), box.width / 18, 0, look),
        *_sheet(plan, "front", (tile.corners for tile in plan.sheets[0]), right, look),
    ]


def _sheet(
    plan: LaserPlan, face: str, tiles: Iterable[Sequence[XY]], box: Rect, look: Look
) -> list[Item]:
    caption, room = box.cut_bottom(_CAPTION)
    scale = min(room.width / plan.width, room.height / plan.height)
    sheet = Rect(0, 0, plan.width, plan.height)
    place = IDENTITY.moved(-plan.width / 2, -plan.height / 2).scaled(scale).moved(*room.centre)
    outlines = joined(polygon(place.each(corners)) for corners in tiles)
    cut = Paint(stroke=look.theme.red, width=0.3)
    return [
        Path(polygon(place.each(sheet.corners)), look.line),
        Path(polygon(place.each(plan.panel(0).corners)), cut if face == "back" else look.hairline),
        Path(outlines, look.hairline if face == "back" else cut),
        *look.small.fit(plan.file_name(0, face), caption, "centre"),
    ]
