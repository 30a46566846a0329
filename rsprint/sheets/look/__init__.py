"""Defines `Look`, which holds the theme, text styles, words and paper that pages are drawn with."""

from collections.abc import Iterable
from copy import copy
from typing import Literal

from rsprint.draw.geometry import PT, XY, Rect
from rsprint.draw.scene import Bookmark, Colour, Document, Duplex, Item, Page, Paint
from rsprint.draw.text.fonts import Font, Typeface
from rsprint.draw.text.style import LEAST_SIZE, Align, TextStyle
from rsprint.settings.files.language import Words
from rsprint.settings.model import Settings
from rsprint.sheets.look.inks import WHITE, dark_enough, tint
from rsprint.sheets.look.theme import LARGE_TYPE, Hue, Theme, TypeScale, theme_of

__all__ = ["GAME", "WHITE", "Hue", "Look", "Theme", "tint"]

GAME = "Rot & Schwarz"
_LEAST_IN_LARGE_PRINT = 16.02 * PT  # so that it has 16 after a file has rounded its numbers
_CREDIT_IN_LARGE_PRINT = 8 * PT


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
        self.is_large_print = settings.type_size == "large"
        self.zoom = 1.0  # by which the page scales up what is drawn with this look
        self._set_type(LARGE_TYPE if self.is_large_print else theme.type)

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

    def for_zoom(self, zoom: float) -> "Look":
        """Return a copy whose type comes out as large print once the page is scaled by `zoom`."""
        look = copy(self)
        look.zoom = zoom
        look._set_type(TypeScale(*(size / zoom for size in LARGE_TYPE)))
        return look

    def in_usual_type(self) -> "Look":
        """Return a copy that is not in large print, for pages that have no layout for it."""
        look = copy(self)
        look.is_large_print, look.zoom = False, 1
        look._set_type(self.theme.type)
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
        self._set_type(self._points)

    def _set_type(self, points: TypeScale) -> None:
        self._points, typeface, theme = points, self.typeface, self.theme
        least = _LEAST_IN_LARGE_PRINT / self.zoom if self.is_large_print else LEAST_SIZE

        def style(font: Font, size: float, colour: Colour = theme.ink) -> TextStyle:
            return TextStyle(font, max(least, size * PT), colour, least)

        self.display = style(typeface.display, points.display)
        self.title = style(typeface.display, points.title)
        self.heading = style(typeface.bold, points.heading)
        self.strong = style(typeface.bold, points.strong)
        self.lead = style(typeface.regular, points.lead)
        self.body = style(typeface.regular, points.body)
        self.small = style(typeface.regular, points.small)
        self.fine = self.credit_style = style(typeface.regular, points.fine, theme.muted)
        if self.is_large_print:
            size = _CREDIT_IN_LARGE_PRINT / self.zoom
            self.credit_style = self.fine._replace(size=size, least_size=LEAST_SIZE / self.zoom)

    def credit(self, box: Rect, align: Align = "left") -> list[Item]:
        whole = self.credit_style.first_fitting([self.words("credit")], box)
        return self.credit_style.fit(whole or self.words("credit_short"), box, align)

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
