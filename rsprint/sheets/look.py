"""The one look of all pages: colours, type scale and wordmark."""

from typing import NamedTuple

from rsprint.draw.fonts import Typeface
from rsprint.draw.geometry import PT, Rect
from rsprint.draw.scene import Colour, Item, Paint
from rsprint.draw.text import TextStyle
from rsprint.settings.language import Words
from rsprint.settings.model import Settings

GAME = "Rot & Schwarz"
WHITE = "#ffffff"
_BLACK = "#000000"


class Palette(NamedTuple):
    ink: Colour
    red: Colour
    muted: Colour  # small text
    rule: Colour  # thin lines
    red_tint: Colour
    black_tint: Colour
    figure: Colour  # inside a silhouette
    panel: Colour

    @property
    def plain(self) -> bool:
        return self.red == self.ink


PALETTES = {
    "colour": Palette(
        "#1a1a1a", "#d4202c", "#626262", "#b4b4b4", "#fce4e1", "#e9e9e9", "#fbe9c9", "#f8f4ec"
    ),
    "black-white": Palette(*[_BLACK] * 4, *[WHITE] * 4),
}


def tint(colour: Colour, strength: float) -> Colour:
    return "#" + bytes(round(255 - (255 - c) * strength) for c in bytes.fromhex(colour[1:])).hex()


class Look:
    def __init__(self, settings: Settings, typeface: Typeface, words: Words) -> None:
        self.paper = settings.paper
        self.margin = settings.margin
        self.words = words
        self.typeface = typeface
        self.palette = palette = PALETTES[settings.palette]
        self.display = TextStyle(typeface.display, 44 * PT, palette.ink)
        self.title = TextStyle(typeface.display, 17 * PT, palette.ink)
        self.heading = TextStyle(typeface.bold, 12 * PT, palette.ink)
        self.strong = TextStyle(typeface.bold, 9.5 * PT, palette.ink)
        self.lead = TextStyle(typeface.regular, 11 * PT, palette.ink)
        self.body = TextStyle(typeface.regular, 10 * PT, palette.ink)
        self.small = TextStyle(typeface.regular, 8 * PT, palette.ink)
        self.fine = TextStyle(typeface.regular, 6.5 * PT, palette.muted)
        self.hairline = Paint(stroke=palette.rule, width=0.1 if palette.plain else 0.2)
        self.line = Paint(stroke=palette.ink, width=0.2)
        self.panel = self.hairline if palette.plain else Paint(fill=palette.panel)

    def wordmark(self, box: Rect, *, centred: bool = False) -> list[Item]:
        """The game's name, as large as the box allows."""
        style = self.display.but(
            size=min(box.height / 1.2, box.width / self.display.font.width(GAME, 1))
        )
        x = box.centre[0] - style.width(GAME) / 2 if centred else box.x
        colours = self.palette.red, self.palette.muted, self.palette.ink
        items: list[Item] = []
        for word, colour in zip(GAME.split(), colours, strict=True):
            items.append(style.but(colour=colour).line(word, x, box.centre[1]))
            x += style.width(word + " ")
        return items

    def document_title(self, key: str) -> str:
        return f"{GAME}: {self.words(key)}"
