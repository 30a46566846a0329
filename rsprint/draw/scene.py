"""The immutable types that describe pages, in millimetres from the top left corner."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from rsprint.draw.geometry import IDENTITY, Rect, Transform
from rsprint.draw.text.directions import Direction
from rsprint.draw.text.fonts import Font

Colour = str  # "#rrggbb"
Duplex = Literal["long", "short"] | None  # the edge that a printer flips the sheet on

# ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ())
Segment = tuple[str, tuple[float, ...]]
Outline = tuple[Segment, ...]


class Paint(Struct, frozen=True):
    """The fill and stroke of a path.

    Fills follow the even-odd rule, and lines have round joins.
    """

    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    round_ends: bool = False


class Path(Struct, frozen=True):
    outline: Outline
    paint: Paint


class Text(Struct, frozen=True):
    """One line of text, whose baseline starts at (x, y)."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: Colour
    shortened_from: str = ""  # the whole text, if it had to be cut short
    direction: Direction = ""


class Image(Struct, frozen=True):
    box: Rect
    data: bytes  # a PNG or JPEG file
    too_small: str = ""  # the name of its source, if that has too few pixels to look sharp


class Group(Struct, frozen=True):
    """Several items with a common transform and clip.

    The clip is in the same coordinates as the items.
    """

    items: tuple["Item", ...]
    transform: Transform = IDENTITY
    clip: Outline = ()


class Symbol(Struct, frozen=True, cache_hash=True):
    """A drawing that is stored once in a file, however often it is used.

    Nothing may reach outside `box`. Symbols compare by value, so that a file does not depend on
    what a cache happened to hold.
    """

    items: tuple["Item", ...]
    box: Rect


class Use(Struct, frozen=True):
    symbol: Symbol
    transform: Transform = IDENTITY


Item = Path | Text | Image | Group | Use


class Page(Struct, frozen=True, eq=False):
    """One page: its size and the items drawn on it.

    If a document holds the same page object twice, its contents are written once.
    """

    width: float
    height: float
    items: tuple[Item, ...]


class Bookmark(Struct, frozen=True):
    title: str
    page: int  # from 0


class Document(Struct, frozen=True):
    name: str
    title: str
    language: str
    pages: tuple[Page, ...]
    bookmarks: tuple[Bookmark, ...] = ()
    duplex: Duplex = None


def texts_and_images(pages: Iterable[Page]) -> Iterator[Text | Image]:
    """Yield every text and image on the pages, visiting reused pages and symbols only once."""
    waiting = [page.items for page in dict.fromkeys(pages)]
    seen: set[Symbol] = set()
    for items in waiting:
        for item in items:
            if isinstance(item, Text | Image):
                yield item
            elif isinstance(item, Group):
                waiting.append(item.items)
            elif isinstance(item, Use) and item.symbol not in seen:
                seen.add(item.symbol)
                waiting.append(item.symbol.items)
