"""The rules leaflet. Every diagram is a position that the model has accepted and scored."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect
from rsprint.draw.outlines import line, polygon, rectangle
from rsprint.draw.scene import Document, Item, Paint, Path
from rsprint.game.board import BRIDGE_POINTS
from rsprint.sheets import diagram
from rsprint.sheets.backs import patterned
from rsprint.sheets.examples import example, written_score
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.sets import TileSet
from rsprint.sheets.theme import WHITE
from rsprint.sheets.tile_frame import tile_frame
from rsprint.tangram.shape import parse_shape
from rsprint.tangram.solver import Sweep, covers_of

# Not a figure of the library, so the leaflet gives no puzzle away.
TANGRAM_EXAMPLE = ("...^...", "^v^v^v^", "v^v^v^v", ".v^v^v.")
_TILE = 21.0
_HEADING = 8.5
_GUTTER = 7.0
_GAP, _WIDEST_GAP = 7.0, 16.0

Picture = Callable[[Rect], list[Item]]


class _Section(NamedTuple):
    """A heading and its text, with a picture to the right, below, or both."""

    key: str
    beside: tuple[float, float, Picture] | None = None  # width, least height
    below: tuple[float, Picture] | None = None  # height


def rules_document(sets: Sequence[TileSet], look: Look) -> Document:
    frame = Frame(look)
    banner, body = frame.without_header.cut_top(50, 3)
    first = [
        _Section(
            "material",
            (80, 30, lambda box: _backs(sets, box, look)),
            (29, lambda box: diagram.whole_set(box.inset(0.2), look)),
        ),
        _Section("setup", (42, 40, lambda box: _opening(sets[0], box, look))),
        _Section("turn", (62, 50, lambda box: _move("turn", box, look))),
    ]
    second = [
        _Section("angles", below=(57, lambda box: _angles(box, look))),
        _Section("bridge", (70, 54, lambda box: _move("bridge", box, look))),
        _Section("end", (118, 28, lambda box: _house_rule(box, look))),
        _Section("tangram", (76, 36, lambda box: _tangram(box, look))),
    ]
    rule = Path(line(*body.corners[:2]), look.hairline)
    pages = (
        frame.page(
            None, 1, [*_banner(banner, look), rule, *_flow(first, body.cut_top(5)[1], look)]
        ),
        frame.page(look.words("rules"), 2, _flow(second, frame.body, look)),
    )
    return Document("rules", look.document_title("rules"), look.words.code, pages, duplex="long")


def _flow(sections: Sequence[_Section], box: Rect, look: Look) -> list[Item]:
    """Sections get the height that their text needs in this language, and share the rest."""
    style = look.lead
    texts = [look.words(f"{section.key}_text", score=BRIDGE_POINTS) for section in sections]
    uppers, lowers = [], []
    for (_, beside, below), text in zip(sections, texts, strict=True):
        width = box.width - (beside[0] + _GUTTER if beside else 0)
        uppers.append(max(_HEADING + style.height(text, width), beside[1] if beside else 0))
        lowers.append(below[0] + 4 if below else 0)
    needed, gaps = sum(uppers) + sum(lowers), len(sections) - 1
    gap = min(_WIDEST_GAP, max(_GAP, (box.height - 2 - needed) / gaps))
    squeeze = min(1, (box.height - gap * gaps) / needed)
    items: list[Item] = []
    for section, text, upper, lower in zip(sections, texts, uppers, lowers, strict=True):
        if items:
            items.append(
                Path(line((box.x, box.y - gap / 2), (box.right, box.y - gap / 2)), look.hairline)
            )
        row, box = box.cut_top((upper + lower) * squeeze, gap)
        if section.below:
            picture, row = row.cut_bottom(section.below[0] * squeeze, 4 * squeeze)
            items += section.below[1](picture)
        if section.beside:
            picture, row = row.cut_right(section.beside[0], _GUTTER)
            items += section.beside[2](picture)
        heading, row = row.cut_top(_HEADING * squeeze)
        title = look.heading.but(size=5, colour=look.theme.red)
        items += title.fit(look.words(section.key), heading, top=True)
        items += style.fit(text, row, top=True)
    return items


def _banner(box: Rect, look: Look) -> list[Item]:
    ornament, box = box.cut_right(46, 6)
    mark, box = box.cut_top(2)[1].cut_top(20, 1)
    tagline, aim = box.cut_top(7, 1)
    board, last = example("star")
    tiles = [*board.tiles, last]
    view = diagram.fitted((p for tile in tiles for p in tile.corners), ornament.inset(1))
    return [
        *look.wordmark(mark),
        *look.heading.fit(look.words("tagline"), tagline),
        *look.lead.fit(look.words("aim"), aim, top=True),
        *diagram.laid_tiles(tiles, view, look),
    ]


def _move(name: str, box: Rect, look: Look) -> list[Item]:
    label, picture = box.cut_bottom(5, 1.5)
    board, last = example(name)
    caption = look.words(f"{name}_caption", score=written_score(board, last))
    items = diagram.move_diagram(board, last, picture, look, _TILE)
    return items + look.strong.fit(caption, label, "centre")


def _angles(box: Rect, look: Look) -> list[Item]:
    one, three = box.inset(10, 0).cut_left(66, 6)
    return _move("angle", one, look) + _move("angles", three, look)


def _house_rule(box: Rect, look: Look) -> list[Item]:
    heading, text = box.inset(4, 2).cut_top(6)
    return [
        Path(rectangle(box.inset(0.1), 2.5), look.panel),
        *look.strong.fit(look.words("house_rule"), heading),
        *look.body.fit(look.words("house_rule_text"), text, top=True),
    ]


def _back(tile_set: TileSet, corners: list[XY], look: Look) -> list[Item]:
    outline = polygon(corners)
    pattern = patterned(tile_set, look, tile_frame(corners), corners, outline)
    return [Path(outline, Paint(WHITE)), pattern, Path(outline, look.line)]


def _backs(sets: Sequence[TileSet], box: Rect, look: Look) -> list[Item]:
    places = map(diagram.upright, box.grid(len(sets), 1, 1.2))
    return [item for each, at in zip(sets, places, strict=True) for item in _back(each, at, look)]


def _opening(tile_set: TileSet, box: Rect, look: Look) -> list[Item]:
    """A stack, and beside it the first tile."""
    stack, first = (diagram.upright(half.inset(1, 2), 18) for half in box.grid(2, 1, 2))
    items: list[Item] = []
    for depth in range(4, 0, -1):
        below = polygon((x, y + 0.9 * depth) for x, y in stack)
        items.append(Path(below, Paint(WHITE, look.theme.ink)))
    opener = example("turn")[0].tiles[0].dots
    return items + _back(tile_set, stack, look) + diagram.tile_pictures([(opener, first)], look)


def _tangram(box: Rect, look: Look) -> list[Item]:
    shape = parse_shape(TANGRAM_EXAMPLE)
    task, answer = (
        diagram.fitted(diagram.points_of(shape), half) for half in box.inset(0.4).grid(2, 1, 5)
    )
    solution = Sweep(covers_of(shape)).solution()
    return diagram.silhouette(shape, task, look) + diagram.laid_tiles(solution, answer, look)
