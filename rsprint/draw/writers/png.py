"""Makes PNG pages by rendering the PDF, so that they show just what will print."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from rsprint.draw.scene import Document, Outline, Page, Paint, Path
from rsprint.draw.writers.pdf import pdf_bytes

_PDFIUM = Lock()  # it must never be entered by two threads, even for two documents


def png_pages(pdf: bytes, numbers: Iterable[int], dpi: int) -> Iterator[bytes]:
    for number in numbers:
        buffer = BytesIO()
        rendered(pdf, number, dpi).save(buffer, "PNG", dpi=(dpi, dpi))
        yield buffer.getvalue()


def rendered(pdf: bytes, number: int, dpi: int) -> Image:
    with (
        _PDFIUM,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[number].render(scale=dpi / 72)) as bitmap,
    ):
        image: Image = bitmap.to_pil().copy()  # the bitmap's memory is about to be freed
    return image


_HAIR = 0.001  # keeps PDFium from rounding a whole number of pixels up


def cut_png_bytes(page: Page, outline: Outline, dpi: int, credit: str) -> bytes:
    """No pixel is half transparent, and the transparent ones keep the page's colours.

    So the edge is beyond doubt, and a program that resamples it mixes in no black.
    """
    layers = page.items, (Path(outline, Paint("#000000")),)
    pages = tuple(Page(page.width - _HAIR, page.height - _HAIR, items) for items in layers)
    pdf = pdf_bytes(Document("", "", "", pages))
    image, stencil = rendered(pdf, 0, dpi), rendered(pdf, 1, dpi)
    image.putalpha(stencil.convert("L").point(lambda grey: 255 if grey < 240 else 0))
    buffer, info = BytesIO(), PngInfo()
    info.add_text("Comment", credit)
    image.save(buffer, "PNG", dpi=(dpi, dpi), pnginfo=info)
    return buffer.getvalue()
