"""Embeds shaped text in a PDF, so that it stays searchable.

reportlab embeds TrueType outlines only, and one glyph for each letter. So each face gets a new
font here, with a glyph for each letter of each shape: the first draws the whole shape, and the
others are blank. Every glyph then means one letter, and any reader can search the text.
"""

import hashlib
import re
from collections.abc import Iterable
from io import BytesIO
from itertools import groupby
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFDocument,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
)

from rsprint.draw.numbers import format_numbers
from rsprint.draw.text.faces import FontFace
from rsprint.draw.text.shaping import ShapedCluster

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_SYMBOLIC = 4


class ShapedFonts:
    def __init__(self) -> None:
        self._subsets: dict[FontFace, _Subset] = {}

    def operators(self, shapes: Iterable[ShapedCluster], x: float, y: float, size: float) -> str:
        parts = [f"BT 1 0 0 -1 {format_numbers((x, y), 4)} Tm"]
        for face, group in groupby(shapes, lambda shape: shape.face):
            if face not in self._subsets:
                self._subsets[face] = _Subset(face, f"Shaped{len(self._subsets)}")
            subset = self._subsets[face]
            parts.append(
                f"/{subset.label} {format_numbers([size], 5)} Tf [{subset.shown(group)}] TJ"
            )
        return " ".join([*parts, "ET"])

    def embed(self, document: PDFDocument) -> None:
        fonts = document.idToObject["BasicFonts"].dict  # which all pages and forms share
        for subset in self._subsets.values():
            fonts[subset.label] = document.Reference(subset.as_font(document))


class _Subset:
    def __init__(self, face: FontFace, label: str) -> None:
        self.label = label
        self._face = face
        self._first_codes: dict[ShapedCluster, int] = {}
        self._letters = [""]
        self._widths = [0]  # in thousandths, and whole, because some readers round them

    def shown(self, shapes: Iterable[ShapedCluster]) -> str:
        parts = []
        for shape in shapes:
            count = len(shape.letters)
            if shape not in self._first_codes:
                self._first_codes[shape] = len(self._letters)
                self._letters += shape.letters
                self._widths += [max(0, round(1000 * shape.width / count))] * count
            first = self._first_codes[shape]
            parts.append(f"<{''.join(f'{first + i:04X}' for i in range(count))}>")
            if excess := self._widths[first] * count - 1000 * shape.width:
                parts.append(format_numbers([excess]))
        return "".join(parts)

    def as_font(self, document: PDFDocument) -> PDFDictionary:
        def stream(content: bytes, **entries: int) -> Any:
            return document.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))

        plain_name = re.sub(r"[^A-Za-z0-9-]", "", self._face.name)[:60]
        data, box = self._true_type(plain_name)
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = PDFName(f"{tag}+{plain_name}")
        descriptor = _dictionary(
            "FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=PDFArray(box),
            ItalicAngle=0,
            Ascent=800,
            Descent=-200,
            CapHeight=714,
            StemV=80,
            FontFile2=stream(data, Length1=len(data)),
        )
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity")}
        glyphs = _dictionary(
            "Font",
            Subtype=PDFName("CIDFontType2"),
            BaseFont=name,
            CIDSystemInfo=PDFDictionary(system | {"Supplement": 0}),
            CIDToGIDMap=PDFName("Identity"),
            FontDescriptor=document.Reference(descriptor),
            W=PDFArray([0, PDFArray(self._widths)]),
        )
        return _dictionary(
            "Font",
            Subtype=PDFName("Type0"),
            BaseFont=name,
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([glyphs]),
            ToUnicode=stream(self._meanings()),
        )

    def _meanings(self) -> bytes:
        lines = (
            f"1 beginbfchar <{code:04X}> <{letter.encode('utf-16-be').hex()}> endbfchar"
            for code, letter in enumerate(self._letters)
            if letter
        )
        return _CMAP.format("\n".join(lines)).encode()

    def _true_type(self, name: str) -> tuple[bytes, list[int]]:
        """Return a TrueType file with the used glyphs, and their bounding box in 1/1000 em."""
        em = self._face.units_per_em
        glyphs = {str(code): TTGlyphPen(None).glyph() for code in range(len(self._letters))}
        for shape, code in self._first_codes.items():
            pen = TTGlyphPen(None)
            shape.draw(Cu2QuPen(pen, max_err=em / 2000))
            glyphs[str(code)] = pen.glyph()
        builder = FontBuilder(em)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap({})
        builder.setupGlyf(glyphs)
        metrics = zip(glyphs.items(), self._widths, strict=True)
        builder.setupHorizontalMetrics(
            {code: (round(width * em / 1000), glyph.xMin) for (code, glyph), width in metrics}
        )
        builder.setupHorizontalHeader(ascent=em * 4 // 5, descent=-em // 5)
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
        builder.setupPost(keepGlyphNames=False)
        builder.save(file := BytesIO())
        head = builder.font["head"]
        corners = head.xMin, head.yMin, head.xMax, head.yMax
        return file.getvalue(), [round(1000 * value / em) for value in corners]


def _dictionary(kind: str, **entries: object) -> PDFDictionary:
    return PDFDictionary({"Type": PDFName(kind), **entries})
