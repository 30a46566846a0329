"""Turns a part into files: names, and bytes from the writer of each format."""

from collections.abc import Collection, Iterator, Sequence

from rsprint.draw.cutting import CutSheet
from rsprint.draw.numbers import numbered
from rsprint.draw.scene import Document
from rsprint.kit.part import File
from rsprint.kit.progress import Progress


def document_files(
    document: Document, formats: Collection[str], progress: Progress
) -> Iterator[File]:
    """Equal pages are written once as SVG and PNG."""
    pages = {page: index for index, page in enumerate(document.pages)}
    stems = [numbered(document.name, index, len(pages)) for index in range(len(pages))]
    if "pdf" in formats or "png" in formats:
        from rsprint.draw.pdf import pdf_bytes

        pdf = pdf_bytes(document)
    if "pdf" in formats:
        yield f"{document.name}.pdf", pdf
    if "svg" in formats:
        from rsprint.draw.svg import svg_bytes

        for page, stem in zip(
            progress(pages, len(pages), f"{document.name} as SVG"), stems, strict=True
        ):
            yield f"svg/{stem}.svg", svg_bytes(page, document.title, document.language)
    if "png" in formats:
        from rsprint.draw.png import png_pages

        pictures = png_pages(pdf, pages.values())
        for picture, stem in zip(
            progress(pictures, len(pages), f"{document.name} as PNG"), stems, strict=True
        ):
            yield f"png/{stem}.png", picture


def cut_files(
    sheets: Sequence[CutSheet], formats: Collection[str], svg_unit: float = 1
) -> Iterator[File]:
    for sheet in sheets:
        if "svg" in formats:
            from rsprint.draw.cut_svg import cut_svg_bytes

            yield f"cut/{sheet.name}.svg", cut_svg_bytes(sheet, svg_unit)
        if "dxf" in formats:
            from rsprint.draw.dxf import dxf_bytes

            yield f"cut/{sheet.name}.dxf", dxf_bytes(sheet)
