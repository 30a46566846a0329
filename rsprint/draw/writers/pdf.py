"""Writes a document as PDF."""

import hashlib
import re
from contextlib import ExitStack
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from rsprint.draw.geometry import IDENTITY, PT, Transform
from rsprint.draw.numbers import format_numbers, format_outline
from rsprint.draw.scene import (
    Document,
    Group,
    Image,
    Item,
    Outline,
    Page,
    Paint,
    Path,
    Symbol,
    Text,
    Use,
)
from rsprint.draw.text.fonts import FontFile, bundled_typeface, damage_explained
from rsprint.version import VERSION

if TYPE_CHECKING:
    from rsprint.draw.writers.pdf_shapes import ShapedFonts

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}
_OPERATORS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}
# reportlab keeps its options and its fonts in globals, and a font serves one document at a time.
_REPORTLAB = Lock()
_FILE_ID = re.compile(rb"/ID\s*\[<\w{32}><\w{32}>\]")


def pdf_bytes(document: Document) -> bytes:
    with _REPORTLAB, ExitStack() as undo:
        undo.callback(setattr, rl_config, "useA85", rl_config.useA85)
        rl_config.useA85 = 0
        return _with_own_id(_Writer(document, undo).write())


def _with_own_id(pdf: bytes) -> bytes:
    """Return the PDF with its file id replaced by a hash of its contents.

    reportlab derives the id from the title alone.
    """
    body, mark, trailer = pdf.rpartition(b"trailer")
    digest = hashlib.sha256(body).hexdigest()[:32].encode()
    return body + mark + _FILE_ID.sub(b"/ID [<%b><%b>]" % (digest, digest), trailer)


class _Writer:
    def __init__(self, document: Document, undo: ExitStack) -> None:
        self._document, self._undo = document, undo
        self._forms: dict[Symbol, str] = {}
        self._images: dict[bytes, str] = {}
        self._fonts: set[FontFile] = set()
        self._shaped: ShapedFonts | None = None
        # Without a font of our own here, reportlab lists Helvetica, which it cannot embed.
        first_font = self._registered(bundled_typeface().regular.file)
        self._canvas = Canvas(
            BytesIO(),
            invariant=1,
            pageCompression=1,
            pdfVersion=(1, 7),
            initialFontName=first_font,
            lang=document.language,
        )

    def write(self) -> bytes:
        canvas, document = self._canvas, self._document
        canvas.setTitle(document.title)
        canvas.setAuthor("rsprint")
        canvas.setSubject("Rot & Schwarz")
        canvas.setCreator(f"rsprint {VERSION}")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", _DUPLEX[document.duplex])
        marks: dict[int, list[str]] = {}
        for number, bookmark in enumerate(document.bookmarks):
            marks.setdefault(bookmark.page, []).append(f"mark{number}")
            canvas.addOutlineEntry(bookmark.title, f"mark{number}")
        written: dict[Page, pdfdoc.PDFPage] = {}
        for number, page in enumerate(document.pages):
            if page in written and number not in marks:
                self._repeat(written[page])
                continue
            self._define_forms(page.items)
            canvas.setPageSize((page.width / PT, page.height / PT))
            for mark in marks.get(number, ()):
                canvas.bookmarkPage(mark)
            self._draw(Group(page.items, Transform(1 / PT, 0, 0, -1 / PT, 0, page.height / PT)))
            canvas.showPage()
            written[page] = canvas._doc.Pages[-1]
        with damage_explained():  # this is when the fonts are embedded
            if self._shaped:
                self._shaped.embed(canvas._doc)
            return bytes(canvas.getpdfdata())

    def _repeat(self, original: pdfdoc.PDFPage) -> None:
        self._canvas._doc.addPage(_RepeatedPage(original))

    def _registered(self, font: FontFile) -> str:
        if font not in self._fonts:
            pdfmetrics.registerFont(font.embeddable)
            self._undo.callback(font.embeddable.unregister)
            self._fonts.add(font)
        return font.name

    def _plain_text(self, text: Text) -> str:
        """Return the PDF operators that draw a line of text that needs no shaping."""
        self._registered(text.font.file)
        font, document, size = (
            text.font.file.embeddable,
            self._canvas._doc,
            format_numbers([text.size], 5),
        )
        runs = (
            f"{font.getSubsetInternalName(subset, document)} {size} Tf <{codes.hex()}> Tj"
            for subset, codes in font.splitString(text.text, document)
        )
        return f"BT 1 0 0 -1 {format_numbers((text.x, text.y), 4)} Tm {' '.join(runs)} ET"

    def _shaped_text(self, text: Text) -> str:
        from rsprint.draw.writers.pdf_shapes import ShapedFonts

        self._shaped = self._shaped or ShapedFonts()
        shapes = text.font.shaper.shapes(text.text, text.direction)
        return self._shaped.operators(shapes, text.x, text.y, text.size)

    def _image(self, file: bytes) -> str:
        from rsprint.draw.writers.pdf_images import image_object

        if file not in self._images:
            name = self._images[file] = f"i{len(self._images)}"
            document = self._canvas._doc
            document.Reference(image_object(file), document.getXObjectName(name))
        return self._images[file]

    def _define_forms(self, items: tuple[Item, ...]) -> None:
        for item in items:
            if isinstance(item, Group):
                self._define_forms(item.items)
            elif isinstance(item, Use) and item.symbol not in self._forms:
                symbol, box = item.symbol, item.symbol.box
                self._define_forms(symbol.items)
                self._forms[symbol] = f"s{len(self._forms)}"
                self._canvas.beginForm(self._forms[symbol], box.x, box.y, box.right, box.bottom)
                self._draw(Group(symbol.items))
                self._canvas.endForm()

    def _draw(self, item: Item) -> None:
        canvas = self._canvas
        match item:
            case Path():
                if item.outline and (item.paint.fill or item.paint.stroke):
                    canvas.addLiteral(_paint(item.paint).replace("?", _outline(item.outline)))
            case Text() if not item.font.is_plain(item.text):
                canvas.addLiteral(f"{_colour(item.colour, 'rg')} {self._shaped_text(item)}")
            case Text():
                canvas.addLiteral(f"{_colour(item.colour, 'rg')} {self._plain_text(item)}")
            case Use():
                canvas.addLiteral(_enter(item.transform))
                canvas.doForm(self._forms[item.symbol])
                canvas.addLiteral("Q")
            case Group():
                canvas.addLiteral(_enter(item.transform))
                if item.clip:
                    canvas.addLiteral(f"{_outline(item.clip)} W n")
                for child in item.items:
                    self._draw(child)
                canvas.addLiteral("Q")
            case Image():
                box = item.box
                canvas.addLiteral(
                    _enter(Transform(box.width, 0, 0, -box.height, box.x, box.bottom))
                )
                canvas.doForm(self._image(item.data))
                canvas.addLiteral("Q")


class _RepeatedPage(pdfdoc.PDFObject):  # type: ignore[misc]
    """A PDF page object that reuses the contents of an earlier page."""

    __RefOnly__ = 1

    def __init__(self, original: pdfdoc.PDFPage) -> None:
        self._original = original

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        original = self._original
        if not hasattr(original, "repeated_as"):
            original.repeated_as = original.format(document)
        return bytes(original.repeated_as)


def _enter(transform: Transform) -> str:
    return "q" if transform == IDENTITY else f"q {format_numbers(transform, 6)} cm"


def _outline(outline: Outline) -> str:
    return format_outline(outline, _OPERATORS).rstrip()


# These two caches save a large tournament a third of a second.
@lru_cache(maxsize=256)
def _colour(colour: str, operator: str) -> str:
    red, green, blue = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    if red == green == blue:  # as a grey, so that printers use black ink alone
        return f"{format_numbers([red], 4)} {operator[1]}"
    return f"{format_numbers((red, green, blue), 4)} {operator}"


@lru_cache(maxsize=256)
def _paint(paint: Paint) -> str:
    """Return the PDF operators that paint a path, with a question mark where the path goes."""
    parts = []
    if paint.fill:
        parts.append(_colour(paint.fill, "rg"))
    if paint.stroke:
        parts.append(_colour(paint.stroke, "RG"))
        parts.append(f"{format_numbers([paint.width])} w 1 j {int(paint.round_ends)} J")
        parts.append(f"[{format_numbers(paint.dash)}] 0 d")
    return " ".join([*parts, "?", "S" if not paint.fill else "B*" if paint.stroke else "f*"])
