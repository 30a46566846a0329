"""Makes PNG pages by rendering the PDF, so that they show just what will print."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2

DPI = 200
_PDFIUM = Lock()  # it must never be entered by two threads, even for two documents


def png_pages(pdf: bytes, numbers: Iterable[int]) -> Iterator[bytes]:
    for number in numbers:
        buffer = BytesIO()
        with (
            _PDFIUM,
            closing(pypdfium2.PdfDocument(pdf)) as document,
            closing(document[number].render(scale=DPI / 72)) as bitmap,
        ):
            bitmap.to_pil().save(buffer, "PNG", dpi=(DPI, DPI))
        yield buffer.getvalue()
