"""Draws a score sheet for each table of each round of a tournament."""

from collections.abc import Sequence
from functools import lru_cache

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.scene import Item, Page, Symbol, Use
from rsprint.game.tile import TILES
from rsprint.settings.files.table import Column, ColumnPart, Heading
from rsprint.sheets.layout.cards import badge
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import cells
from rsprint.sheets.layout.piles import GUTTER, cut_pages
from rsprint.sheets.look import Look
from rsprint.sheets.table.lettering import least_width
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tournament.event import Event, new_seating, round_hue, stars_key
from rsprint.sheets.tournament.ruled import column, ruled

_LEAST_SIZE = 150.0, 115.0  # of a sheet that shares its page
_TURN_SHARE = 0.12  # of the width


def game_pages(
    event: Event, games: Sequence[tuple[int, int]], sets: Sequence[TileSet], frame: Frame
) -> list[Page]:
    look, words = frame.look, frame.look.words
    slots = cells(frame.without_header, (1, 2), _LEAST_SIZE, GUTTER)
    top, below = slots[0]._replace(x=0, y=0).cut_top(8 * frame.proportion + 0.5, 2)

    @lru_cache(maxsize=36)
    def blank(size: int, first_set: int) -> tuple[Symbol, list[Rect]]:
        return _blank(size, below, [*sets[first_set:], *sets[:first_set]], look)

    style = look.title.but(size=0.6 * top.height)

    def draw(game: tuple[int, int], box: Rect) -> list[Item]:
        index, number = game
        table, place = event.rounds[index][number], IDENTITY.moved(box.x, box.y)
        # The printed sets are dealt out table by table, so that none of the backs runs out.
        symbol, name_cells = blank(
            len(table), sum(map(len, event.rounds[index][:number])) % len(sets)
        )
        label = words("tournament_round", number=index + 1)
        items, rest = badge(f" {label} ", box.cut_top(top.height)[0], round_hue(index, look), style)
        label = words("tournament_table", number=number + 1)
        left, right = rest.cut_left(min(rest.width / 2, style.width(label) + 1), 2)
        items += style.fit(label, left)
        if index in event.reseated:
            red = look.heading.but(colour=look.theme.red)
            items += red.fit(new_seating(event, look), right, "right")
        else:
            items += look.strong.fit(event.title or words("tournament_sheet"), right, "right")
        items.append(Use(symbol, place))
        for entrant, cell in zip(table, name_cells, strict=True):
            moved = cell._replace(x=cell.x + box.x, y=cell.y + box.y)
            items += look.heading.fit(event.names[entrant], moved, "centre")
        return items

    return cut_pages(games, slots, draw, frame)


def _blank(size: int, box: Rect, sets: Sequence[TileSet], look: Look) -> tuple[Symbol, list[Rect]]:
    """Draw an empty tournament score sheet, and return it with the cells for the players' names."""
    words = look.words
    columns = [column(words("turn_column"), _TURN_SHARE * box.width, "number")]
    parts = _parts((1 - _TURN_SHARE) * box.width / size, look)
    columns += [Column(Heading("", seat), "blank", parts) for seat in range(size)]
    totals = words("sum"), words("place"), words("tournament_stars_column")
    key = f"{stars_key(size, look)} {words('tournament_level')}"
    note, grid = box.cut_bottom(look.small.height(key, box.width), 1)
    head_height = min(22, 0.19 * grid.height)
    items, heads = ruled(columns, [""] * len(TILES), totals, grid, head_height, sets, look)
    symbol = Symbol((*items, *look.small.fit(key, note)), box.inset(-1))
    # The head's top quarter shows the back, and its bottom quarter the labels.
    return symbol, [head.inset(0.7, head.height / 4) for head in heads[1:]]


def _parts(width: float, look: Look) -> tuple[ColumnPart, ...]:
    """Return the parts of a player's column: points and running total, or one part if narrow."""
    points, total = look.words("points"), look.words("running_total")
    both = ColumnPart(points, 0.58 * width), ColumnPart(total, 0.42 * width)
    roomy = all(least_width(look.fine, part.label) <= part.width for part in both)
    return both if roomy else (ColumnPart("", width),)
