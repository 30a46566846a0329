"""Draws the steps for making a box, each with a small picture."""

from collections.abc import Sequence
from functools import partial

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform, between, bounds
from rsprint.draw.outlines import joined, line, polygon, rectangle
from rsprint.draw.polygons import edges
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.settings.model import Settings
from rsprint.sheets.box.marks import fold_marks
from rsprint.sheets.box.net import unfoldings
from rsprint.sheets.box.pictures import BLUE
from rsprint.sheets.box.shells import Shell, well_places
from rsprint.sheets.layout.flow import Block, Draw, gap, paragraph, spaced, stack
from rsprint.sheets.layout.marks import scissors
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.layout.steps import AssemblyStep, numbered_texts
from rsprint.sheets.look import WHITE, Look

_DRAWING, _BETWEEN, _GUTTER = 20.0, 2.0, 3.5
_LEAST_STEP = 56.0  # its width
_SLANT = 0.55  # how much depth shrinks in the view of a folded box


def guide(
    settings: Settings, shells: Sequence[Shell], width: float, look: Look, *, split: bool
) -> Block:
    words = look.words
    holds = words(
        "box_holds",
        side=words.number(settings.tiles.side),
        thickness=words.number(settings.box.thickness),
    )
    steps = box_steps(shells, look, split=split)
    columns = max(1, min(2 if len(steps) == 4 else 3, int(width / _LEAST_STEP)))
    column = (width - _GUTTER * (columns - 1)) / columns
    texts = numbered_texts(step.text for step in steps)
    blocks = [
        _step(text, step.picture, column, look) for text, step in zip(texts, steps, strict=True)
    ]
    rows = (_row(some, columns) for some in batches(blocks, columns))
    return stack(*spaced([paragraph(holds, look.small, width), *rows], gap(2)))


def box_steps(shells: Sequence[Shell], look: Look, *, split: bool) -> list[AssemblyStep]:
    words, (lid, tray, *wells) = look.words, shells
    steps = [
        AssemblyStep(
            "box", words("box_step_score"), partial(_folds, lid, look=look), "ruler pen", 5
        ),
        AssemblyStep("box", words("box_step_cut"), partial(_cutting, look=look), "scissors", 10),
        AssemblyStep(
            "box", words("box_step_glue"), partial(_folded, tray, [], look=look), "glue", 10
        ),
    ]
    if split:
        steps.insert(
            1,
            AssemblyStep("box", words("box_step_letters"), partial(_joint, look=look), "pencil", 5),
        )
    if wells:
        steps.append(
            AssemblyStep(
                "box", words("box_step_insert"), partial(_folded, tray, wells, look=look), minutes=5
            )
        )
    return steps


def _row(steps: Sequence[Block], columns: int) -> Block:
    def draw(box: Rect) -> list[Item]:
        places = zip(steps, box.grid(columns, 1, _GUTTER), strict=False)
        return [item for step, place in places for item in step.draw(place)]

    return Block(max(step.height for step in steps), draw)


def _step(text: str, drawing: Draw, width: float, look: Look) -> Block:
    words = paragraph(text, look.small, width - _DRAWING - _BETWEEN)

    def draw(box: Rect) -> list[Item]:
        left, right = box.cut_left(_DRAWING, _BETWEEN)
        return drawing(left.cut_top(_DRAWING)[0]) + words.draw(right)

    return Block(max(_DRAWING, words.height), draw)


def _into(points: Sequence[XY], box: Rect) -> Transform:
    extent = bounds(points)
    scale = min(box.width / extent.width, box.height / extent.height)
    return IDENTITY.moved(-extent.centre[0], -extent.centre[1]).scaled(scale).moved(*box.centre)


def _card(look: Look) -> Paint:
    return Paint(look.theme.hue(BLUE).ground, look.theme.ink, 0.12)


def _folds(lid: Shell, box: Rect, look: Look) -> list[Item]:
    """Draw the picture for the scoring step: a flat lid with its folds, and a ruler."""
    [net] = next(unfoldings(lid._replace(depth=lid.length(0) * 0.36)))
    net = net.placed(_into(net.cut(), box.inset(1.6)))
    cut, ink = net.cut(), look.theme.ink
    marks = fold_marks(net, cut, 0.4, 1.6)
    ruler = Rect(box.x, net.face_folds()[0][0][1] + 0.3, box.width, 2.2)
    ticks = joined(line((box.x + x, ruler.y), (box.x + x, ruler.y + 0.9)) for x in range(1, 20))
    return [
        Path(polygon(cut), _card(look)),
        Path(joined(line(*mark) for mark in marks), Paint(None, ink, 0.2, (0.5, 0.2))),
        Path(joined(line(*fold) for fold in net.folds()), Paint(None, look.theme.red, 0.4)),
        Path(rectangle(ruler) + ticks, Paint(WHITE, ink, 0.12)),
    ]


def _cutting(box: Rect, look: Look) -> list[Item]:
    """Draw the picture for the cutting step: scissors cutting along the line."""
    ink, card = look.theme.ink, _card(look)
    tip, curl = (14.0, 8.5), IDENTITY.turned(24, (14, 8.5))
    waste = [*curl.each([(1, 8.5), (1, 6)]), (15, 6), (20, 6), (20, 8.5)]
    items: list[Item] = [
        Path(polygon([(0, 8.5), tip, *waste[:-1], (20, 18), (0, 18)]), card),
        Path(line(curl((1, 7.6)), (14.3, 7.6), (20, 7.6)), Paint(None, ink, 0.5)),
    ]
    items.append(scissors((8.5, 10.8), -17, look))
    return [Group(tuple(items), IDENTITY.moved(box.x, box.y))]


def _joint(box: Rect, look: Look) -> list[Item]:
    """Draw the picture for the joining step: a lettered tab sliding behind its edge."""
    ink = look.theme.ink
    items = (
        Path(rectangle(Rect(0, 3, 4, 14)) + rectangle(Rect(15, 3, 5, 14)), _card(look)),
        Path(polygon([(4, 3), (8, 5), (8, 15), (4, 17)]), Paint(WHITE, ink, 0.12)),
        look.strong.but(size=3).line("A", 6, 8, "centre"),
        look.strong.but(size=3).line("A", 13.2, 8, "centre"),
        Path(line((8.8, 12), (14.2, 12)) + line((12.8, 10.8), (14.2, 12), (12.8, 13.2)), look.line),
    )
    return [Group(items, IDENTITY.moved(box.x, box.y - 1))]


def _folded(tray: Shell, wells: Sequence[Shell], box: Rect, look: Look) -> list[Item]:
    """Draw the finished tray in perspective, with its wells, or else with its glued tabs."""
    turn = 0 if tray.hexagonal else 90
    view = IDENTITY.turned(turn + 12).then(IDENTITY._replace(d=0.85 if wells else _SLANT))
    height = tray.length(0) * (0.1 if wells else 0.42 if tray.hexagonal else 0.3)
    floor = view.each(tray.base)
    fit = _into([*floor, *((x, y - height) for x, y in floor)], box.inset(0.3, 1))
    inside, outside = Paint(WHITE, look.theme.ink, 0.15), _card(look)

    def walls(base: list[XY], rise: float, *, front: bool) -> list[list[XY]]:
        facing = [(a, b) for a, b in edges(base) if (a[0] > b[0]) == front]
        return [fit.each([a, b, (b[0], b[1] - rise), (a[0], a[1] - rise)]) for a, b in facing]

    far = walls(floor, height, front=False)
    items: list[Item] = [Path(polygon(each), inside) for each in (fit.each(floor), *far)]
    for a, b, c, d in [] if wells else far:
        near, high = between(a, b, 0.25), between(d, c, 0.25)
        tab = [a, between(near, high, 0.3), between(near, high, 0.85), d]
        items.append(Path(polygon(tab), Paint(look.theme.red)))
    for well, place in zip(wells, well_places(tray, wells), strict=True):
        base = IDENTITY.moved(*place).then(view).each(well.base)
        items.append(Path(polygon(fit.each(base)), Paint(None, look.theme.red, 0.45)))
    return items + [Path(polygon(each), outside) for each in walls(floor, height, front=True)]
