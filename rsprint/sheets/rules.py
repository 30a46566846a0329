"""The rules leaflet. Every diagram is a position that the model has accepted and scored."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import line, polygon, rectangle
from rsprint.draw.scene import Document, Item, Path
from rsprint.game.board import BRIDGE_POINTS
from rsprint.settings.sets import TileSet
from rsprint.sheets import diagram
from rsprint.sheets.examples import example, written_score
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.patterns import patterned
from rsprint.sheets.tile_face import tile_frame
from rsprint.tangram.shape import parse_shape
from rsprint.tangram.solver import Sweep, covers_of

# Not a figure of the library, so the leaflet gives no puzzle away.
TANGRAM_EXAMPLE = ("...^...", "^v^v^v^", "v^v^v^v", ".v^v^v.")
_TILE = 17.0


def rules_document(sets: Sequence[TileSet], look: Look) -> Document:
    frame = Frame(look)
    pages = (
        frame.page(None, 1, _first_page(frame.without_header, sets, look)),
        frame.page(look.words("rules"), 2, _second_page(frame.body, look)),
    )
    return Document("rules", look.document_title("rules"), look.words.code, pages, duplex="long")


def _first_page(box: Rect, sets: Sequence[TileSet], look: Look) -> list[Item]:
    words = look.words
    banner, box = box.cut_top(50, 3)
    ornament, banner = banner.cut_right(50, 6)
    mark, banner = banner.cut_top(4)[1].cut_top(20, 1)
    tagline, aim = banner.cut_top(7, 1)
    board, last = example("star")
    tiles = [*board.tiles, last]
    view = diagram.fitted((p for tile in tiles for p in tile.corners), ornament.inset(1))
    items = [
        *look.wordmark(mark),
        *look.heading.fit(words("tagline"), tagline),
        *look.body.fit(words("aim"), aim, top=True),
        *diagram.laid_tiles(tiles, view, look),
    ]
    material, setup, turn = _rows(box, (80, 50, 62))
    row, material = material.cut_bottom(32, 1)
    text, backs = _section("material", material, 86, look)
    items += text + _backs(sets, backs, look) + diagram.whole_set(row.inset(0.2, 1.5), look)
    text, picture = _section("setup", setup, 0, look)
    items += text
    text, picture = _section("turn", turn, 66, look)
    return items + text + _move("turn", words("turn_caption"), picture, look, 20)


def _second_page(box: Rect, look: Look) -> list[Item]:
    words = look.words
    angles, bridge, ending, tangram = _rows(box, (84, 56, 44, 48))
    pictures, angles = angles.cut_bottom(52, 1)
    items, _ = _section("angles", angles, 0, look, ruled=False)
    for name, cell in zip(("angle", "angles"), pictures.inset(14, 0).grid(2, 1, 6), strict=True):
        caption = words(f"{name}_caption", score=written_score(*example(name)))
        items += _move(name, caption, cell, look)
    text, picture = _section("bridge", bridge, 76, look, score=BRIDGE_POINTS)
    caption = words("bridge_caption", score=written_score(*example("bridge")))
    items += text + _move("bridge", caption, picture, look)
    text, panel = _section("end", ending, 112, look)
    heading, rule = panel.inset(4, 1.5).cut_top(6.5)
    items += [*text, Path(rectangle(panel, 2.5), look.panel)]
    items += look.strong.fit(words("house_rule"), heading)
    items += look.body.but(size=look.strong.size).fit(words("house_rule_text"), rule, top=True)
    text, picture = _section("tangram", tangram, 84, look)
    return items + text + _tangram(picture, look)


def _rows(box: Rect, shares: Sequence[float]) -> list[Rect]:
    scale = box.height / sum(shares)
    rows = []
    for share in shares:
        row, box = box.cut_top(share * scale)
        rows.append(row.cut_bottom(2.5)[1])
    return rows


def _section(
    key: str, box: Rect, picture_width: float, look: Look, *, ruled: bool = True, **values: object
) -> tuple[list[Item], Rect]:
    """A heading and its text, and the room that they leave on the right."""
    items: list[Item] = [Path(line(*box.corners[:2]), look.hairline)] * ruled
    picture, rest = box.cut_top(3 * ruled)[1].cut_right(picture_width, 6 if picture_width else 0)
    heading, text = rest.cut_top(7, 1)
    items += look.heading.but(size=4.8, colour=look.palette.red).fit(look.words(key), heading)
    return items + look.body.fit(look.words(f"{key}_text", **values), text, top=True), picture


def _move(name: str, caption: str, box: Rect, look: Look, largest: float = _TILE) -> list[Item]:
    label, picture = box.cut_bottom(5, 1.5)
    items = diagram.move_diagram(*example(name), picture, look, largest)
    return items + look.strong.fit(caption, label, "centre")


def _backs(sets: Sequence[TileSet], box: Rect, look: Look) -> list[Item]:
    items: list[Item] = []
    for tile_set, cell in zip(sets, box.grid(len(sets), 1, 1.2), strict=True):
        corners = diagram.upright(cell, 16.8)
        items.append(patterned(tile_set, look, tile_frame(corners), corners, polygon(corners)))
        items.append(Path(polygon(corners), look.line))
    return items


def _tangram(box: Rect, look: Look) -> list[Item]:
    shape = parse_shape(TANGRAM_EXAMPLE)
    task, answer = (
        diagram.fitted(diagram.points_of(shape), half) for half in box.inset(0.4).grid(2, 1, 5)
    )
    solution = Sweep(covers_of(shape)).solution()
    return diagram.silhouette(shape, task, look) + diagram.laid_tiles(solution, answer, look)
