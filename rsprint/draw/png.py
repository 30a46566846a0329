"""Makes PNG pages by rendering the PDF, so that they show just what will print."""

from collections.abc import Iterable, Iterator
from io import BytesIO

import pypdfium2

DPI = 200


def png_pages(pdf: bytes, numbers: Iterable[int]) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for number in numbers:
            buffer = BytesIO()
            document[number].render(scale=DPI / 72).to_pil().save(buffer, "PNG", dpi=(DPI, DPI))
            yield buffer.getvalue()
    finally:
        document.close()
