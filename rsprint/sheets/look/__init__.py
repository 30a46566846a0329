"""Defines `Look`, which holds the theme, text styles, words and paper that pages are drawn with."""

from collections.abc import Iterable
from copy import copy
from typing import Literal

from rsprint.draw.geometry import PT, XY, Rect
from rsprint.draw.scene import Bookmark, Document, Duplex, Item, Page, Paint
from rsprint.draw.text.fonts import Typeface
from rsprint.draw.text.style import Align, TextStyle
from rsprint.settings.files.language import Words
from rsprint.settings.model import Settings
from rsprint.sheets.look.inks import WHITE, dark_enough, tint
from rsprint.sheets.look.theme import Hue, Theme, TypeScale, theme_of

__all__ = ["GAME", "WHITE", "Hue", "Look", "Theme", "tint"]

GAME = "Rot & Schwarz"


class Look:
    def __init__(self, settings: Settings, typeface: Typeface, words: Words) -> None:
        self.paper = settings.paper
        self.page = Rect(0, 0, self.paper.width, self.paper.height)  # upright
        self.margin = settings.margin
        self.words = words
        self.typeface = typeface
        self.theme = theme = theme_of(settings)
        self.hairline = Paint(stroke=theme.rule, width=0.1 if theme.plain else 0.2)
        self.line = Paint(stroke=theme.ink, width=0.2)
        self.panel = Paint(fill=theme.panel) if theme.wash else self.hairline
        self._set_type(theme.type)

    def printable(self, size: XY | None = None, *, clearance: float = 0, least: float = 0) -> Rect:
        """Return the area inside the margins of the upright paper, or of a page of this size.

        `clearance` is added to each margin, and no margin is narrower than `least`.
        """
        width, height = size or (self.page.width, self.page.height)
        margins = (max(least, each + clearance) for each in self.margin.on_page(width, height))
        return Rect(0, 0, width, height).inset(*margins)

    def with_type(self, points: TypeScale) -> "Look":
        look = copy(self)
        look._set_type(points)
        return look

    def with_arcs(self, on: Literal["all", "none"]) -> "Look":
        """Return a copy that draws the corner arcs on all pictured tiles, or on none."""
        look = copy(self)
        look.theme = self.theme._replace(arcs_on=on)
        return look

    def with_light_text(self) -> "Look":
        """Return a copy with white text, for use on a dark background."""
        look, theme = copy(self), self.theme
        look.theme = theme._replace(ink=WHITE, muted=WHITE, red=tint(theme.red, 0.7))
        look._set_type(self._points)
        return look

    def with_level_colour(self, level: int, colour: str) -> "Look":
        """Return a copy in which one level has another colour, darkened enough for text."""
        look, levels = copy(self), list(self.theme.levels)
        levels[level] = levels[level] if self.theme.plain else dark_enough(colour)
        look.theme = self.theme._replace(levels=tuple(levels))
        return look

    def use(self, typeface: Typeface) -> None:
        """Replace the typeface, and rebuild the text styles from it."""
        self.typeface = typeface
        self._set_type(self.theme.type)

    def _set_type(self, points: TypeScale) -> None:
        self._points, typeface, theme = points, self.typeface, self.theme
        self.display = TextStyle(typeface.display, points.display * PT, theme.ink)
        self.title = TextStyle(typeface.display, points.title * PT, theme.ink)
        self.heading = TextStyle(typeface.bold, points.heading * PT, theme.ink)
        self.strong = TextStyle(typeface.bold, points.strong * PT, theme.ink)
        self.lead = TextStyle(typeface.regular, points.lead * PT, theme.ink)
        self.body = TextStyle(typeface.regular, points.body * PT, theme.ink)
        self.small = TextStyle(typeface.regular, points.small * PT, theme.ink)
        self.fine = TextStyle(typeface.regular, points.fine * PT, theme.muted)

    def credit(self, box: Rect, align: Align = "left") -> list[Item]:
        whole = self.fine.first_fitting([self.words("credit")], box)
        return self.fine.fit(whole or self.words("credit_short"), box, align)

    def wordmark(self, box: Rect, *, centred: bool = False) -> list[Item]:
        """Draw the game's name in its colours, as large as fits the box."""
        style = self.display.but(
            size=min(box.height / 1.2, box.width / self.display.font.width(GAME, 1))
        )
        x = box.centre[0] - style.width(GAME) / 2 if centred else box.x
        colours = self.theme.red, self.theme.muted, self.theme.ink
        items: list[Item] = []
        for word, colour in zip(GAME.split(), colours, strict=True):
            items.append(style.but(colour=colour).line(word, x, box.centre[1]))
            x += style.width(word + " ")
        return items

    def whole_page(self, items: Iterable[Item]) -> Page:
        return Page(self.page.width, self.page.height, tuple(items))

    def document(
        self,
        name: str,
        title: str,
        pages: Iterable[Page],
        bookmarks: Iterable[Bookmark] = (),
        *,
        duplex: Duplex = None,
    ) -> Document:
        """Return a document of the given pages.

        `title` is the key of a printed word.
        """
        whole_title = f"{GAME}: {self.words(title)}"
        return Document(name, whole_title, self.words.code, tuple(pages), tuple(bookmarks), duplex)
