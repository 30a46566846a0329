"""Parses single values as people type them: numbers, lengths, papers, colours and file names."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.inputs.findings import suggestion
from rsprint.inputs.typed import Typed
from rsprint.messages import Listing, Message


class SpellingError(Exception):
    """Raised if a text cannot be parsed as its type, with advice on what to write instead."""

    def __init__(self, advice: Message) -> None:
        super().__init__(advice)
        self.advice = advice


class Spelling(Struct, frozen=True, eq=False):
    """An annotation that says how a field's text is parsed.

    `parse` may raise SpellingError.
    """

    parse: Callable[[str], Any]
    placeholder: str = "TEXT"  # stands for the value in help
    unit: Literal["", "mm", "degrees"] = ""
    printed: bool = False  # text for the page, in which a comma is just a comma
    keeps_lines: bool = False
    keeps_commas: bool = False  # though it is not printed, as in a file's name


class Suggestions(Struct, frozen=True, eq=False):
    """An annotation that lists suggested values for a field that accepts others too."""

    values: Callable[[], Iterable[str]]


class Example(Struct, frozen=True, eq=False):
    """An annotation with the value that `init` shows for a field, in place of its default."""

    text: str


FileKind = Literal["picture", "font", "list", "results", "pad", "figure", "language"]


class NamesFile(Struct, frozen=True, eq=False):
    """An annotation that says which kind of file a field's value may name."""

    kind: FileKind


class Paper(NamedTuple):
    """A paper size in millimetres, in portrait orientation."""

    width: float
    height: float
    name: str


class Margin(NamedTuple):
    """The strips of the paper that the printer cannot reach, in millimetres."""

    short_edges: float
    long_edges: float

    @property
    def text(self) -> str:
        """Return the margin as it is written in a settings file."""
        return " ".join(f"{length:.10g}mm" for length in dict.fromkeys(self))

    def on_page(self, width: float, height: float) -> tuple[float, float]:
        """Return the horizontal and vertical margins of a page of the given size."""
        if width > height:
            return self.short_edges, self.long_edges
        return self.long_edges, self.short_edges


DECIMAL = r"(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
WHOLE = r"(\d{1,30})(?:[.,]00?)?"
_NUMBER = rf"[-+]?{DECIMAL}"
_MEASURE = re.compile(rf"({_NUMBER}) *(.*)", re.ASCII)
_BETWEEN_LENGTHS = re.compile(r"(?:[,;]? +|(?<=[a-z])[,;])(?=[-+.,\d])", re.IGNORECASE)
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
# Known by name too, but not offered.
_OTHER_PAPERS = {
    "A0": (841, 1189),
    "A1": (594, 841),
    "A2": (420, 594),
    "A3+": (329, 483),
    "SRA3": (320, 450),
    "SRA4": (225, 320),
    "B4": (250, 353),
    "B5": (176, 250),
    "JIS B4": (257, 364),
    "JIS B5": (182, 257),
    "Tabloid": (279.4, 431.8),
    "Ledger": (279.4, 431.8),
    "Executive": (184.15, 266.7),
    "Half Letter": (139.7, 215.9),
}
_PAPER_SIZE = re.compile(rf'({_NUMBER}) *(mm|cm|in|"|) *[x×*] *({_NUMBER}) *(.*)', re.ASCII)
SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
SHARES = ("full", "half", "quarter")


def _measure(text: str) -> tuple[float, str]:
    if match := _MEASURE.fullmatch(text.lower().replace("−", "-").replace("–", "-")):
        return float(match[1].replace(",", ".")), match[2]
    raise SpellingError(Message("write a number"))


def parse_length(text: str) -> float:
    number, unit = _measure(text)
    if unit not in UNITS:
        raise SpellingError(Message("the unit must be mm, cm or in"))
    return round(number * UNITS[unit], 6)


def parse_margin(text: str) -> Margin:
    """Parse one length for all edges, or two: for the short edges and then for the long ones."""
    span = Message("{least} to {most} mm", least=0, most=limits.MARGIN)
    try:
        lengths = [parse_length(part) for part in _BETWEEN_LENGTHS.split(text, maxsplit=2)]
    except SpellingError as error:
        raise SpellingError(Message("{advice} ({span})", advice=error.advice, span=span)) from None
    if len(lengths) > 2:
        raise SpellingError(Message("write one length, or two as in 15mm 6mm"))
    if not all(0 <= length <= limits.MARGIN for length in lengths):
        raise SpellingError(Message("write {span}", span=span))
    return Margin(lengths[0], lengths[-1])


def parse_angle(text: str) -> float:
    number, unit = _measure(text)
    if unit not in DEGREES:
        raise SpellingError(Message("write degrees as a bare number"))
    return number


def parse_whole(text: str) -> int:
    if match := re.fullmatch(rf"([-+]?){WHOLE}", text, re.ASCII):
        return int(match[1] + match[2])
    raise SpellingError(Message("write a whole number in digits alone"))


def parse_switch(text: str) -> bool:
    if text.lower() not in SWITCH:
        raise SpellingError(Message("write yes or no"))
    return SWITCH[text.lower()]


def parse_paper(text: str, sides: tuple[int, int] = PAPER_SIDES) -> Paper:
    plain = re.sub(r"^(din|iso|us)[ -]?", "", text.lower())
    for name, (width, height) in (PAPERS | _OTHER_PAPERS).items():
        if re.sub("[ -]", "", plain) == name.lower().replace(" ", ""):
            return Paper(width, height, name)
    size = _PAPER_SIZE.fullmatch(plain)
    if not size:
        raise SpellingError(_or_a_size(suggestion(text, PAPERS | _OTHER_PAPERS), "200x280mm"))
    width, height = sorted(map(parse_length, (size[1] + (size[2] or size[4]), size[3] + size[4])))
    least, most = sides
    if width < least or height > most:
        raise SpellingError(
            Message(
                "each side must be from {least} to {most} mm, as in 200x280mm",
                least=least,
                most=most,
            )
        )
    return Paper(width, height, f"{width:g} × {height:g} mm")


def _or_a_size(advice: Message, size: str) -> Message:
    return Message("{advice} (or a size, such as {size})", advice=advice, size=size)


def parse_stock(text: str) -> Paper:
    return parse_paper(text, STOCK_SIDES)


def parse_sheet_size(text: str) -> str | Paper:
    if text.lower() in SHARES:
        return text.lower()
    if text[:1].isdigit():
        return parse_paper(text)
    try:
        return parse_paper(text)
    except SpellingError:
        advice = suggestion(text, [*SHARES, *PAPERS])
        raise SpellingError(_or_a_size(advice, "100x140mm")) from None


def parse_colour(text: str) -> str:
    from PIL import ImageColor

    code = text.lower().replace(" ", "")
    if re.fullmatch("[0-9a-f]{6}", code):
        code = "#" + code
    if code not in ImageColor.colormap and not re.fullmatch("#([0-9a-f]{3}){1,2}", code):
        raise SpellingError(
            Message('write a code such as "#0072b2", or an English name such as teal')
        )
    return "#" + bytes(ImageColor.getrgb(code)[:3]).hex()


Length = Annotated[float, Spelling(parse_length, "LENGTH", "mm")]
Margins = Annotated[Margin, Spelling(parse_margin, "LENGTH")]
Angle = Annotated[float, Spelling(parse_angle, "ANGLE", "degrees")]
Whole = Annotated[int, Spelling(parse_whole, "N")]
Switch = Annotated[bool, Spelling(parse_switch)]
PaperSize = Annotated[Paper, Spelling(parse_paper, "SIZE"), Suggestions(lambda: PAPERS)]
StockSize = Annotated[Paper, Spelling(parse_stock, "SIZE"), Suggestions(lambda: PAPERS)]
SheetSize = Annotated[
    str | Paper, Spelling(parse_sheet_size, "SIZE"), Suggestions(lambda: (*SHARES, *PAPERS))
]
Colour = Annotated[str, Spelling(parse_colour, "COLOUR")]
_PRINTED = Spelling(Typed, printed=True)
Name = Annotated[Typed, _PRINTED, Meta(max_length=limits.NAME_LETTERS)]
Prose = Annotated[Typed, _PRINTED, Meta(max_length=limits.TEXT_LETTERS)]
Reference = Annotated[Typed, Spelling(Typed, "NAME"), Meta(min_length=1, max_length=1000)]
Drawing = Annotated[Typed, Spelling(Typed, printed=True, keeps_lines=True)]


def parse_format(text: str, newest: int = 1) -> int:
    if not 1 <= (version := parse_whole(text)) <= newest:
        raise SpellingError(
            Message(
                "this rsprint reads format {newest}; a later format needs a newer rsprint",
                newest=newest,
            )
        )
    return version


SETTINGS_FORMAT = 2
NEW_SETTINGS = f"format: {SETTINGS_FORMAT}\n"  # the text of a file with no values yet
Format = Annotated[int, Spelling(parse_format)]
SettingsFormat = Annotated[int, Spelling(partial(parse_format, newest=SETTINGS_FORMAT))]


LIST_SUFFIXES = ("csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods")
_OTHER_DOCUMENTS = ("xlsb", "numbers", "doc", "docx", "odt", "pdf", "rtf", "json")


def looks_like_file(text: str) -> bool:
    return re.fullmatch(r".*\.[A-Za-z]{3,7}", text) is not None


def has_known_ending(text: str) -> bool:
    """Return whether a text ends in the extension of a list or document file, such as .csv."""
    return text.lower().rpartition(".")[2] in (*LIST_SUFFIXES, *_OTHER_DOCUMENTS)


def parse_list_name(text: str) -> Typed:
    if not text.lower().endswith(tuple(f".{suffix}" for suffix in LIST_SUFFIXES)):
        endings = Listing([f".{suffix}" for suffix in LIST_SUFFIXES])
        raise SpellingError(Message("save the list as one of {endings}", endings=endings))
    return Typed(text)


ListName = Annotated[Typed, Spelling(parse_list_name, "FILE"), NamesFile("list")]


def row_spans(text: str) -> list[range]:
    """Parse a text such as "3-8,10" or "3-" into ranges of row numbers."""
    spans = []
    for part in text.split(","):
        found = re.fullmatch(r" *([1-9]\d{0,6}) *(?:([-–]) *(\d{1,7})?)? *", part, re.ASCII)
        last = found and (found[3] or (_LAST_ROW if found[2] else found[1]))
        if not found or not last or int(last) < int(found[1]):
            raise SpellingError(
                Message("write the rows' numbers as in 3-8,10, or 3- for all from 3")
            )
        spans.append(range(int(found[1]), int(last) + 1))
    return spans


def parse_rows(text: str) -> Typed:
    row_spans(text)
    return Typed(text)


_LAST_ROW = 10**7
RowNumbers = Annotated[Typed, Spelling(parse_rows, "ROWS")]
