"""Renders documents and cut sheets to named files, with the writer for each format."""

import sys
from collections.abc import Collection, Iterable, Iterator
from importlib.util import find_spec

from rsprint.draw.cutting import CutSheet
from rsprint.draw.numbers import numbered
from rsprint.draw.scene import Document
from rsprint.kit.part import File
from rsprint.kit.request import Progress
from rsprint.messages import Message, by_front_end


def document_files(
    document: Document, formats: Collection[str], dpi: int, progress: Progress
) -> Iterator[File]:
    """Yield the name and bytes of a document's files in the given formats.

    A page that is repeated gets only one SVG and one PNG file.
    """
    pages = {page: index for index, page in enumerate(document.pages)}
    stems = [numbered(document.name, index, len(pages)) for index in range(len(pages))]
    if "pdf" in formats or "png" in formats:
        from rsprint.draw.writers.pdf import pdf_bytes

        pdf = pdf_bytes(document)
    if "pdf" in formats:
        yield f"{document.name}.pdf", pdf
    if "svg" in formats:
        from rsprint.draw.writers.svg import svg_bytes

        steps = progress(pages, len(pages), writing(document.name, "SVG"))
        for page, stem in zip(steps, stems, strict=True):
            yield f"svg/{stem}.svg", svg_bytes(page, document.title, document.language)
    if "png" in formats:
        from rsprint.draw.writers.png import png_pages

        pictures = progress(
            png_pages(pdf, pages.values(), dpi), len(pages), writing(document.name, "PNG")
        )
        for picture, stem in zip(pictures, stems, strict=True):
            yield f"png/{stem}.png", picture


def writing(name: str, file_format: str) -> Message:
    return Message("{name} as {format}", name=name, format=file_format)


def lacks_dxf() -> Message | None:
    """Return advice on installing ezdxf if DXF cannot be written, or else None."""
    if find_spec("ezdxf"):
        return None
    advice = Message(
        "DXF needs the ezdxf package: run {command}, or cut from svg",
        command=f'"{sys.executable}" -m pip install ezdxf',  # pip alone may be another Python's
    )
    return by_front_end(advice, Message("this studio cannot write DXF: cut from SVG"))


def cut_files(
    sheets: Iterable[CutSheet], formats: Collection[str], svg_unit: float = 1
) -> Iterator[File]:
    for sheet in sheets:
        if "svg" in formats:
            from rsprint.draw.writers.cut_svg import cut_svg_bytes

            yield f"cut/{sheet.name}.svg", cut_svg_bytes(sheet, svg_unit)
        if "dxf" in formats:
            from rsprint.draw.writers.dxf import dxf_bytes

            yield f"cut/{sheet.name}.dxf", dxf_bytes(sheet)
