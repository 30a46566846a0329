"""Draws an example game for the rules: each turn, and the score sheet that results."""

from collections.abc import Sequence
from functools import partial

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import line, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.board import Move
from rsprint.sheets.layout.flow import Block, side_by_side
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.look import WHITE, Hue, Look
from rsprint.sheets.rules.cards import Cards
from rsprint.sheets.tile.examples import first_game
from rsprint.sheets.tile.moves import MovePicture, with_room_for_badges

_PLAYERS = "first_game_foxes", "first_game_owls"
_LARGEST_TILE = 15.0
_NARROWEST_PANEL = 40.0
_SHEET_HEIGHT = 24.0
_PENCIL = 2  # the level whose colour the points are written in


def first_game_panels(cards: Cards, hue: Hue, unit: float, look: Look) -> list[Block]:
    """Return rows of pictures that show the example game's turns and its score sheet."""
    moves, gutter = first_game(), cards.pad * 0.6
    columns = max(1, min(3, int(cards.inside / _NARROWEST_PANEL)))
    width = (cards.inside - gutter * (columns - 1)) / columns
    panels = []
    for turn, move in enumerate(moves):
        before, player = divmod(turn, len(_PLAYERS))
        caption = look.words(
            "first_game_turn",
            turn=before + 1,
            player=look.words(_PLAYERS[player]),
            score=move.score.points,
        )
        draw = partial(_turn, move, moves, hue=hue, look=look)
        height = max(19, 24 * unit)
        panels.append(
            cards.ground(hue, cards.captioned(height, draw, caption, cards.on_ground(width)))
        )
    panels.append(Block(_SHEET_HEIGHT, partial(_score_sheet, moves, look=look)))
    return [side_by_side(row, gutter) for row in batches(panels, columns)]


def _turn(move: Move, moves: Sequence[Move], box: Rect, hue: Hue, look: Look) -> list[Item]:
    return MovePicture(move, with_room_for_badges(moves, box, _LARGEST_TILE), look).in_colour(hue)


def _score_sheet(moves: Sequence[Move], box: Rect, look: Look) -> list[Item]:
    """Draw the example game's filled-in score sheet, with a row for each round and the sums."""
    points = [move.score.points for move in moves]
    players = range(len(_PLAYERS))
    rounds = batches(list(map(str, points)), len(players))
    rows = [
        [look.words("turn_column"), *(look.words(key) for key in _PLAYERS)],
        *([str(number), *own] for number, own in enumerate(rounds, 1)),
        [look.words("sum"), *(str(sum(points[player :: len(players)])) for player in players)],
    ]
    sheet = box.inset(0.2)
    items: list[Item] = [Path(rectangle(sheet, 1.5), Paint(WHITE, look.theme.ink, 0.3))]
    written = look.heading.but(colour=look.theme.hue(_PENCIL).strong)
    for index, (texts, row) in enumerate(zip(rows, sheet.grid(1, len(rows)), strict=True)):
        if index:
            items.append(
                Path(
                    line(*row.corners[:2]),
                    look.line if index in (1, len(rows) - 1) else look.hairline,
                )
            )
        for column, (text, cell) in enumerate(
            zip(texts, row.grid(1 + len(players), 1), strict=False)
        ):
            style = written if index and column else look.strong
            items += style.fit(text, cell.inset(0.5, 0), "centre")
    columns = sheet.grid(1 + len(players), 1)[1:]
    return items + [Path(line(each.corners[0], each.corners[3]), look.line) for each in columns]
