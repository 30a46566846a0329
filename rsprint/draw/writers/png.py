"""Makes PNG pages by rendering the PDF, so that they show just what will print."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL.Image import Image

DPI = 200
_PDFIUM = Lock()  # it must never be entered by two threads, even for two documents


def png_pages(pdf: bytes, numbers: Iterable[int]) -> Iterator[bytes]:
    for number in numbers:
        buffer = BytesIO()
        rendered(pdf, number, DPI).save(buffer, "PNG", dpi=(DPI, DPI))
        yield buffer.getvalue()


def rendered(pdf: bytes, number: int, dpi: int) -> Image:
    with (
        _PDFIUM,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[number].render(scale=dpi / 72)) as bitmap,
    ):
        image: Image = bitmap.to_pil().copy()  # the bitmap's memory is about to be freed
    return image
