"""Writes a page as a PNG that is transparent outside an outline, for a cutter to trace."""

from io import BytesIO

from PIL.PngImagePlugin import PngInfo

from rsprint.draw.scene import Document, Outline, Page, Paint, Path
from rsprint.draw.writers.pdf import pdf_bytes
from rsprint.draw.writers.png import rendered

_HAIR = 0.001  # keeps PDFium from rounding a whole number of pixels up


def cut_png_bytes(page: Page, outline: Outline, dpi: int, credit: str) -> bytes:
    """No pixel is half transparent, and the transparent ones keep the page's colours.

    So the edge is beyond doubt, and a program that resamples it mixes in no black.
    """
    layers = page.items, (Path(outline, Paint("#000000")),)
    pages = tuple(Page(page.width - _HAIR, page.height - _HAIR, items) for items in layers)
    pdf = pdf_bytes(Document("", "", "", pages))
    image, stencil = rendered(pdf, 0, dpi), rendered(pdf, 1, dpi)
    image.putalpha(stencil.convert("L").point(lambda grey: 255 * (grey < 240)))
    buffer, info = BytesIO(), PngInfo()
    info.add_text("Comment", credit)
    image.save(buffer, "PNG", dpi=(dpi, dpi), pnginfo=info)
    return buffer.getvalue()
