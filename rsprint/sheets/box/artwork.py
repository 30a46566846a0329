"""Draws the artwork on each face of a box, including its bleed."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, Rect, bounds
from rsprint.draw.outlines import polygon, rectangle
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.game.tile import SETS_A_BOX, TILES
from rsprint.settings.gift import Gift
from rsprint.sheets.box.lettering import centred, if_room, trimmed
from rsprint.sheets.box.lid import has_dedication, lid_top
from rsprint.sheets.box.net import BLEED, NetFace, wall_box
from rsprint.sheets.box.pictures import BLUE, back_row, solid
from rsprint.sheets.box.shells import Shell
from rsprint.sheets.look import GAME, WHITE, Look
from rsprint.sheets.tile.backs import swatch
from rsprint.sheets.tile.diagram import whole_set
from rsprint.sheets.tile.sets import TileSet

_PATTERN_SCALE = 0.6
_WALL_LINES = 2


class Artwork(NamedTuple):
    lid: Shell
    sets: Sequence[TileSet]
    number: str  # as in "Box 2", if there are several
    gift: Gift
    look: Look

    @property
    def _players(self) -> str:
        key = "box_players_up_to" if 1 < len(self.sets) < SETS_A_BOX else "box_players"
        return self.look.words(key, count=len(self.sets))

    def on(self, shell: Shell, face: NetFace) -> Item:
        if face.wall is not None:
            items = (self._lid_wall if shell.name == "lid" else self._wall)(shell, face.wall)
        elif shell.name == "lid":
            items = lid_top(shell, self.gift, self.sets, self.number, self.look)
        else:
            items = self._underside(shell) if shell.name == "tray" else self._in_well(shell)
        if face.wall is None and face.own_outline != shell.base:
            items = list(trimmed(items, face.own_outline))
        return Group(tuple(items), face.place, polygon(face.own_bleed))

    def _lid_wall(self, lid: Shell, wall: int) -> list[Item]:
        look, box = self.look, wall_box(lid, wall)
        room = box.inset(box.width / 14, box.height / 9)
        colour = WHITE if solid(look) else look.theme.red
        size = min(box.height * 0.42, box.width / 9)
        style, wordings = look.title.but(size=size, colour=colour), [GAME]
        # Neighbours differ, and a box in a pile shows its number on every other wall.
        if wall % 2 == (1 if lid.hexagonal else 0):
            style = look.strong.but(size=size * (0.9 if self.number else 0.72), colour=colour)
            in_front = wall == len(lid.base) // 2
            short = len(style.wrap(self.gift.title, room.width)) <= _WALL_LINES
            title = self.gift.title if short and not in_front else ""
            wordings = [self.number, title, self._players, GAME]
        words = Group(tuple(if_room(wordings, style, room)), IDENTITY.turned(180, box.centre))
        ground = Path(rectangle(box.inset(-BLEED)), Paint(look.theme.red))
        return [ground, words] if solid(look) else [words]

    def _wall(self, shell: Shell, wall: int) -> list[Item]:
        """Draw one wall of a tray or well, filled with the back patterns of the sets inside."""
        sets, box = [self.sets[index] for index in shell.sets], wall_box(shell, wall)
        if shell.name == "well" or shell.hexagonal:
            sets = [sets[wall % len(sets)]]
        items: list[Item] = []
        for index, (own, part) in enumerate(zip(sets, box.grid(len(sets), 1), strict=True)):
            left, right = (BLEED if index == end else 0 for end in (0, len(sets) - 1))
            wider = part._replace(x=part.x - left, width=part.width + left + right)
            items.append(swatch(own, self.look, wider.inset(0, -BLEED), _PATTERN_SCALE))
        return items

    def _underside(self, tray: Shell) -> list[Item]:
        look, floor = self.look, bounds(tray.base)
        dedication = "" if has_dedication(self.lid, self.gift, look) else self.gift.dedication
        ground = Path(rectangle(floor.inset(-BLEED)), Paint(look.theme.hue(BLUE).ground))
        words = self._under_hexagon if tray.hexagonal else self._under_case
        return [*([ground] if solid(look) else []), *words(floor, dedication)]

    def _under_hexagon(self, floor: Rect, dedication: str) -> list[Item]:
        look, unit, count = self.look, floor.width / 2, len(TILES) * len(self.sets)

        def row(top: float, bottom: float) -> Rect:
            half = 0.95 - max(-top, bottom) * 0.577
            return Rect(-half * unit, top * unit, 2 * half * unit, (bottom - top) * unit)

        credit = row(0.5, 0.79)
        if not look.credit_style.fits(look.words("credit_short"), credit):  # a tiny box
            text = dedication or look.words("tile_count", count=count)
            return [
                *look.wordmark(row(-0.62, -0.4), centred=True),
                *look.small.fit(text, row(-0.38, 0.05), "centre"),
                *look.credit(row(0.07, 0.57), "centre"),
            ]
        items = [*look.wordmark(row(-0.74, -0.52), centred=True), *look.credit(credit, "centre")]
        if dedication:
            return items + centred(dedication, look.body.but(size=unit / 9), row(-0.51, 0.49))
        style, middle = look.strong.but(size=unit / 12), row(0.15, 0.45)
        wordings = [look.words(key, count=count) for key in ("box_contents", "tile_count")]
        return [
            *items,
            *back_row(self.sets, row(-0.42, 0.08), look),
            *if_room(wordings, style, middle),
        ]

    def _under_case(self, floor: Rect, dedication: str) -> list[Item]:
        look, words = self.look, self.look.words

        def row(top: float, bottom: float) -> Rect:
            box = floor.inset(floor.width * 0.08, 0)
            return box._replace(y=box.y + top * box.height, height=(bottom - top) * box.height)

        plain, bold = (style.but(size=floor.width / 27) for style in (look.body, look.strong))
        contents = words("box_case_contents", count=len(TILES) * len(self.sets))
        story = row(0.18, 0.43)
        return [
            *look.wordmark(row(0.06, 0.16), centred=True),
            *(centred(dedication, plain, story) or if_room([words("box_story")], plain, story)),
            *whole_set(row(0.45, 0.56), look),
            *back_row(self.sets, row(0.58, 0.71), look),
            *if_room([f"{contents}\n{self._players}"], bold, row(0.73, 0.87)),
            *look.credit(row(0.88, 0.97).inset(floor.width / 12, 0), "centre"),
        ]

    def _in_well(self, well: Shell) -> list[Item]:
        """Draw a well's floor, with the game's name, which shows once the tiles are taken out."""
        floor, look = bounds(well.base), self.look
        ground = Path(rectangle(floor.inset(-BLEED)), Paint(look.theme.hue(BLUE).ground))
        mark = look.wordmark(floor.inset(floor.width * 0.22, floor.height * 0.3), centred=True)
        return [ground, *mark] if solid(look) else mark
