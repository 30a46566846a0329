"""Single values as people type them: numbers, lengths, papers, colours, text and file names."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, NamedTuple, Self

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import Where
from rsprint.settings.findings import suggestion
from rsprint.settings.letters import plain_text


class Spelling(Struct, frozen=True, eq=False):
    """Marks a type in a model: how its text is read.

    `parse` raises ValueError with advice on what to write instead.
    """

    parse: Callable[[str], Any]
    placeholder: str = "TEXT"  # stands for the value in help
    unit: str = ""
    printed: bool = False  # text for the page, in which a comma is just a comma
    keeps_lines: bool = False


class Offers(Struct, frozen=True, eq=False):
    """Marks a type in a model: the usual values, beside which others can be written."""

    values: Callable[[], Iterable[str]]


class Typed(str):
    """Text as the user typed it, which remembers where."""

    where = Where()

    def at(self, where: Where) -> Self:
        self.where = where
        return self


class Paper(NamedTuple):
    """Always upright: the width is the shorter side."""

    width: float
    height: float
    name: str


DECIMAL = r"(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
WHOLE = r"(\d{1,30})(?:[.,]00?)?"
_NUMBER = rf"[-+]?{DECIMAL}"
_MEASURE = re.compile(rf"({_NUMBER}) *(.*)", re.ASCII)
UNITS = {"": 1, "mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
DEGREES = ("", "°", "deg", "degree", "degrees")
PAPER_SIDES = (70, 1200)
STOCK_SIDES = (30, 5000)  # of wood, for a laser
PAPERS = {
    "A3": (297, 420),
    "A4": (210, 297),
    "A5": (148, 210),
    "A6": (105, 148),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
}
_PAPER_SIZE = re.compile(rf'({_NUMBER}) *(mm|cm|in|"|) *[x×*] *({_NUMBER}) *(.*)', re.ASCII)
SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
SHARES = ("full", "half", "quarter")


def key_form(text: str) -> str:
    """One spelling for keys and choices that differ in case, dashes or `color`."""
    return re.sub(r"[-_ –]+", "_", plain_text(text).strip().lower()).replace("color", "colour")


def _measure(text: str) -> tuple[float, str]:
    if match := _MEASURE.fullmatch(text.lower().replace("−", "-").replace("–", "-")):
        return float(match[1].replace(",", ".")), match[2]
    raise ValueError("write a number")


def parse_length(text: str) -> float:
    number, unit = _measure(text)
    if unit not in UNITS:
        raise ValueError("the unit must be mm, cm or in")
    return round(number * UNITS[unit], 6)


def parse_angle(text: str) -> float:
    number, unit = _measure(text)
    if unit not in DEGREES:
        raise ValueError("write degrees as a bare number")
    return number


def parse_whole(text: str) -> int:
    if match := re.fullmatch(rf"([-+]?){WHOLE}", text, re.ASCII):
        return int(match[1] + match[2])
    raise ValueError("write a whole number in digits alone")


def parse_switch(text: str) -> bool:
    if text.lower() not in SWITCH:
        raise ValueError("write yes or no")
    return SWITCH[text.lower()]


def parse_paper(text: str, sides: tuple[int, int] = PAPER_SIDES) -> Paper:
    plain = re.sub(r"^(din|us)[ -]?", "", text.lower())
    for name, (width, height) in PAPERS.items():
        if plain == name.lower():
            return Paper(width, height, name)
    size = _PAPER_SIZE.fullmatch(plain)
    if not size:
        raise ValueError(f"{suggestion(text, PAPERS)} (or a size, such as 200x280mm)")
    width, height = sorted(map(parse_length, (size[1] + (size[2] or size[4]), size[3] + size[4])))
    least, most = sides
    if width < least or height > most:
        raise ValueError(f"each side must be from {least} to {most} mm, as in 200x280mm")
    return Paper(width, height, f"{width:g} × {height:g} mm")


def parse_stock(text: str) -> Paper:
    return parse_paper(text, STOCK_SIDES)


def parse_sheet_size(text: str) -> str | Paper:
    if text.lower() in SHARES:
        return text.lower()
    if text[:1].isdigit():
        return parse_paper(text)
    try:
        return parse_paper(text)
    except ValueError:
        advice = suggestion(text, [*SHARES, *PAPERS])
        raise ValueError(f"{advice} (or a size, such as 100x140mm)") from None


def parse_colour(text: str) -> str:
    from PIL import ImageColor

    code = text.lower().replace(" ", "")
    if re.fullmatch("[0-9a-f]{6}", code):
        code = "#" + code
    if code not in ImageColor.colormap and not re.fullmatch("#([0-9a-f]{3}){1,2}", code):
        raise ValueError('write a code such as "#0072b2", or an English name such as teal')
    return "#" + bytes(ImageColor.getrgb(code)[:3]).hex()


Length = Annotated[float, Spelling(parse_length, "LENGTH", " mm")]
Angle = Annotated[float, Spelling(parse_angle, "ANGLE", " degrees")]
Whole = Annotated[int, Spelling(parse_whole, "N")]
Switch = Annotated[bool, Spelling(parse_switch)]
PaperSize = Annotated[Paper, Spelling(parse_paper, "SIZE"), Offers(lambda: PAPERS)]
StockSize = Annotated[Paper, Spelling(parse_stock, "SIZE"), Offers(lambda: PAPERS)]
SheetSize = Annotated[
    str | Paper,
    Spelling(parse_sheet_size, "SIZE"),
    Offers(lambda: (*SHARES, *PAPERS)),
]
Colour = Annotated[str, Spelling(parse_colour)]
_PRINTED = Spelling(Typed, printed=True)
Name = Annotated[Typed, _PRINTED, Meta(max_length=limits.NAME_LETTERS)]
Prose = Annotated[Typed, _PRINTED, Meta(max_length=limits.TEXT_LETTERS)]
Reference = Annotated[Typed, Spelling(Typed, "NAME"), Meta(min_length=1, max_length=1000)]
Drawing = Annotated[Typed, Spelling(Typed, printed=True, keeps_lines=True)]


def parse_format(text: str) -> int:
    if parse_whole(text) != 1:
        raise ValueError("this rsprint reads format 1; a later format needs a newer rsprint")
    return 1


Format = Annotated[int, Spelling(parse_format)]
