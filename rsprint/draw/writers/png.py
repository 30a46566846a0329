"""Makes PNG pages by rendering the PDF, so that they show just what will print."""

import struct
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING

import pypdfium2

from rsprint.draw.scene import Document, Outline, Page, Paint, Path
from rsprint.draw.writers.bitmaps import png_of
from rsprint.draw.writers.pdf import pdf_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = Lock()  # it must never be entered by two threads, even for two documents
_HAIR = 0.001  # keeps PDFium from rounding a whole number of pixels up
_OPAQUE_WHERE_INKED = bytes(255 if grey < 240 else 0 for grey in range(256))


def png_pages(pdf: bytes, numbers: Iterable[int], dpi: int) -> Iterator[bytes]:
    for number in numbers:
        buffer = BytesIO()
        rendered(pdf, number, dpi).save(buffer, "PNG", dpi=(dpi, dpi))
        yield buffer.getvalue()


def rendered(pdf: bytes, number: int, dpi: int) -> "Image":
    with _bitmap(pdf, number, dpi) as bitmap:
        image: Image = bitmap.to_pil().copy()  # the bitmap's memory is about to be freed
    return image


@contextmanager
def _bitmap(pdf: bytes, number: int, dpi: int, **options: bool) -> Iterator[pypdfium2.PdfBitmap]:
    with (
        _PDFIUM,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[number].render(scale=dpi / 72, **options)) as bitmap,
    ):
        yield bitmap


def cut_png_bytes(page: Page, outline: Outline, dpi: int, credit: str) -> bytes:
    """Return a PNG of the page that is transparent outside the outline.

    No pixel is half transparent, so a cutter's software finds one clear edge. Transparent pixels
    keep the page's colours, so that resampling mixes in no black.
    """
    layers = page.items, (Path(outline, Paint("#000000")),)
    pages = tuple(Page(page.width - _HAIR, page.height - _HAIR, items) for items in layers)
    pdf = pdf_bytes(Document("", "", "", pages))
    as_rgbx = {"rev_byteorder": True, "prefer_bgrx": True}
    with _bitmap(pdf, 0, dpi, **as_rgbx) as image:
        width, pixels = image.width, bytearray(image.buffer)
    with _bitmap(pdf, 1, dpi, **as_rgbx) as stencil:
        pixels[3::4] = bytes(stencil.buffer)[::4].translate(_OPAQUE_WHERE_INKED)
    a_metre = round(dpi / 0.0254)
    chunks = {
        b"pHYs": struct.pack(">IIB", a_metre, a_metre, 1),
        b"iTXt": b"Comment" + bytes(5) + credit.encode(),
    }
    return png_of(bytes(pixels), width, 4, chunks)
