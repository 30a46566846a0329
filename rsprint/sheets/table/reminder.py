"""Draws a score sheet's reminder of angles and bridges, with pictures if there is room."""

from rsprint.draw.geometry import PT, Rect
from rsprint.draw.scene import Item
from rsprint.draw.text.style import LEADING
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.look import Look
from rsprint.sheets.table.lettering import pad_hue
from rsprint.sheets.tile.examples import example
from rsprint.sheets.tile.moves import move_picture

_MOVES = ("angle", "bridge")
_LEAST_TYPE = 7 * PT
_LOWEST_PICTURE = 17.0
_PAD = 1.5


def reminder_fits(box: Rect, look: Look) -> bool:
    return _legible(_in_words(look), box.inset(_PAD, 0), look)


def reminder(box: Rect, look: Look) -> list[Item]:
    hue = pad_hue(look)
    items: list[Item] = []
    for name, card in zip(_MOVES, box.grid(2, 1, 2), strict=True):
        move = example(name)
        picture, text = card.inset(2 * _PAD, 1).cut_left(card.height, _PAD)
        words = look.words(f"reminder_{name}", score=_score_of(name, look))
        if picture.height < _LOWEST_PICTURE or not _legible(words, text, look):
            worded = look.body.fit(_in_words(look), box.inset(_PAD, 0), "centre")
            return [card_frame(box, hue, tinted=True), *worded]
        items.append(card_frame(card, hue, tinted=True))
        items += move_picture(move, picture, look).in_colour(hue, badges=False)
        items += look.lead.fit(words, text)
    return items


def _in_words(look: Look) -> str:
    return "\n".join(look.words(f"reminder_{name}", score=_score_of(name, look)) for name in _MOVES)


def _score_of(move: str, look: Look) -> str:
    """Return the text for the points that a bridge or an angle can score, such as "3–6"."""
    if move == "bridge":
        return example(move).score.written
    return "3-6" if look.small.font.lacks("\N{EN DASH}") else "3\N{EN DASH}6"


def _legible(text: str, box: Rect, look: Look) -> bool:
    style = look.body.but(size=_LEAST_TYPE * 1.04)  # fitting shrinks type in steps
    lines = style.wrap(text, box.width)
    narrow_enough = all(style.width(line) <= box.width for line in lines)
    return narrow_enough and len(lines) * style.size * LEADING <= box.height
