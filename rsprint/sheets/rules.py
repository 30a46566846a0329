"""The rules leaflet. Every diagram is a position that the model has accepted and scored."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import XY, Rect
from rsprint.draw.outlines import line, polygon
from rsprint.draw.scene import Document, Item, Paint, Path
from rsprint.game.board import BRIDGE_POINTS
from rsprint.game.tile import TILES
from rsprint.sheets import diagram
from rsprint.sheets.backs import patterned
from rsprint.sheets.examples import example, written_score
from rsprint.sheets.flow import Block, Draw, beside, gap, headed, panel, paragraph, picture, stack
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.sets import TileSet
from rsprint.sheets.theme import WHITE
from rsprint.sheets.tile_frame import tile_frame
from rsprint.tangram.covers import covers_of
from rsprint.tangram.shape import parse_shape
from rsprint.tangram.solver import Sweep

# Not a figure of the library, so the leaflet gives no puzzle away.
TANGRAM_EXAMPLE = ("...^...", "^v^v^v^", "v^v^v^v", ".v^v^v.")
_TILE = 21.0
# As on A4. A smaller page takes its proportion of these, and of the pictures' sizes.
_GUTTER = 7.0
_GAP, _WIDEST_GAP = 7.0, 16.0
_NARROWEST_TEXT = 42.0  # beside a picture
_NARROW_PAGE = 110.0


def rules_document(sets: Sequence[TileSet], frame: Frame) -> Document:
    look = frame.look
    pages = frame.pages(look.words("rules"), _Leaflet(frame).blocks(sets), opening=True)
    title = look.document_title("rules")
    return Document("rules", title, look.words.code, tuple(pages), duplex="long")


class _Leaflet:
    def __init__(self, frame: Frame) -> None:
        self._look, self._width, self._unit = frame.look, frame.body.width, frame.proportion

    def blocks(self, sets: Sequence[TileSet]) -> list[Block]:
        look, unit = self._look, self._unit
        whole_set = picture(29 * unit, lambda box: diagram.whole_set(box.inset(0.2), look))
        opening = picture(40 * unit, lambda box: _opening(sets[0], box, look))
        material = self._with_strip("material", (80, 30), lambda box: _backs(sets, box, look))
        sections = [
            self._section("setup", opening, 42),
            self._section("turn", self._move("turn", 43.5 * unit, self._aside(62)), 62),
            stack(self._text("angles", self._width), gap(4 * unit), self._angles()),
            self._section("bridge", self._move("bridge", 47.5 * unit, self._aside(70)), 70),
            self._section("end", self._house_rule(self._aside(118)), 118),
            self._with_strip("tangram", (76, 36), lambda box: _tangram(box, look)),
        ]
        divider = gap(_GAP * unit, (_WIDEST_GAP - _GAP) * unit, self._rule)
        return [
            self._banner(),
            gap(max(5, 8 * unit), draw=self._rule),
            stack(material, gap(4 * unit), whole_set),
            *(block for section in sections for block in (divider, section)),
        ]

    def _rule(self, box: Rect) -> list[Item]:
        return [Path(line((box.x, box.centre[1]), (box.right, box.centre[1])), self._look.hairline)]

    def _aside(self, on_a4: float) -> float:
        """The width of what goes beside a text. The whole width, if it must go below."""
        left_over = self._width - (on_a4 + _GUTTER) * self._unit
        return on_a4 * self._unit if left_over >= _NARROWEST_TEXT else self._width

    def _section(self, key: str, aside: Block, on_a4: float) -> Block:
        width, gutter = self._aside(on_a4), _GUTTER * self._unit
        if width == self._width:
            return stack(self._text(key, width), gap(4 * self._unit), aside)
        return beside(self._text(key, self._width - width - gutter), aside, width, gutter)

    def _with_strip(self, key: str, on_a4: XY, draw: Draw) -> Block:
        """A row of pictures. On a narrow page it goes below the text, where it can be larger."""
        width, height = on_a4
        if self._width >= _NARROW_PAGE:
            return self._section(key, picture(height * self._unit, draw), width)
        share = min(0.85, self._width / width)
        spare = (self._width - width * share) / 2
        strip = picture(height * share, lambda box: draw(box.inset(spare, 0)))
        return stack(self._text(key, self._width), gap(4 * self._unit), strip)

    def _text(self, key: str, width: float) -> Block:
        look = self._look
        red = look.heading.but(size=look.heading.size * 1.18, colour=look.theme.red)
        text = paragraph(look.words(f"{key}_text", score=BRIDGE_POINTS), look.lead, width)
        return headed(paragraph(look.words(key), red, width), 1.7 * self._unit, text)

    def _banner(self) -> Block:
        look, unit = self._look, self._unit
        width = self._width - 52 * unit
        text = stack(
            Block(2 * unit),
            Block(20 * unit, look.wordmark),
            gap(1.6 * unit),
            paragraph(look.words("tagline"), look.heading, width),
            gap(1.6 * unit),
            paragraph(look.words("aim"), look.lead, width),
        )
        return beside(text, picture(50 * unit, lambda box: _star(box, look)), 46 * unit, 6 * unit)

    def _move(self, name: str, height: float, width: float) -> Block:
        look = self._look
        board, last = example(name)
        words = look.words(f"{name}_caption", score=written_score(board, last))
        caption = paragraph(words, look.strong, width, "centre")
        move = picture(height, lambda box: diagram.move_diagram(board, last, box, look, _TILE))
        return stack(move, gap(1.7), caption)

    def _angles(self) -> Block:
        """Larger than their proportion on a small page, to leave room for the numbers."""
        width, gutter = min(166, self._width), 6 * self._unit
        height, right = min(50.5, max(0.3 * width, min(37, 0.4 * width))), width * 0.566
        one = self._move("angle", height, width - right - gutter)
        both = beside(one, self._move("angles", height, right), right, gutter)
        return both._replace(draw=lambda box: both.draw(box.inset((box.width - width) / 2, 0)))

    def _house_rule(self, width: float) -> Block:
        look = self._look
        heading = paragraph(look.words("house_rule"), look.strong, width - 8)
        text = paragraph(look.words("house_rule_text"), look.body, width - 8)
        return panel(headed(heading, 0.7, text), look.panel, 4, 2.7)


def _star(box: Rect, look: Look) -> list[Item]:
    board, last = example("star")
    tiles = [*board.tiles, last]
    view = diagram.fitted((p for tile in tiles for p in tile.corners), box.inset(1))
    return diagram.laid_tiles(tiles, view, look)


def _back(tile_set: TileSet, corners: list[XY], look: Look) -> list[Item]:
    outline = polygon(corners)
    pattern = patterned(tile_set, look, tile_frame(corners), corners, outline)
    return [Path(outline, Paint(WHITE)), pattern, Path(outline, look.line)]


def _backs(sets: Sequence[TileSet], box: Rect, look: Look) -> list[Item]:
    places = map(diagram.upright, box.grid(len(sets), 1, 1.2))
    return [item for each, at in zip(sets, places, strict=True) for item in _back(each, at, look)]


def _opening(tile_set: TileSet, box: Rect, look: Look) -> list[Item]:
    """A stack, and beside it the first tile."""
    halves = box.inset(max(0, box.width / 2 - 21), 0).grid(2, 1, box.height / 20)
    pile, first = (diagram.upright(half.inset(half.width / 20, 2), 18) for half in halves)
    thickness = math.dist(*pile[:2]) / 20
    items: list[Item] = []
    for depth in range(4, 0, -1):
        below = polygon((x, y + thickness * depth) for x, y in pile)
        items.append(Path(below, Paint(WHITE, look.theme.ink)))
    opener = example("turn")[0].tiles[0].dots
    return items + _back(tile_set, pile, look) + diagram.tile_pictures([(opener, first)], look)


def _tangram(box: Rect, look: Look) -> list[Item]:
    shape = parse_shape(TANGRAM_EXAMPLE)
    task, answer = (
        diagram.fitted(diagram.points_of(shape), half) for half in box.inset(0.4).grid(2, 1, 5)
    )
    hue = look.theme.hue(2)
    solution = next(Sweep(covers_of(shape)).solutions(TILES))
    return diagram.silhouette(shape, task, hue) + diagram.laid_tiles(
        solution, answer, look, hue.strong
    )
