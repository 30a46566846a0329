"""reportlab's TrueType font, made quick for a kit: its documents embed much the same letters."""

from functools import lru_cache
from io import BytesIO
from zlib import compress

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFStreamFilterZCompress
from reportlab.pdfbase.ttfonts import TTFont

from rsprint.draw.numbers import spelled


class _PackedOnce(PDFStreamFilterZCompress):  # type: ignore[misc]
    encode = staticmethod(lru_cache(maxsize=8)(compress))


class Embeddable(TTFont):  # type: ignore[misc]
    def __init__(self, name: str, data: bytes) -> None:
        super().__init__(name, BytesIO(data))
        # reportlab would take two fonts with the same internal name for one.
        self.face.name = self.face.name.split(b"_")[0] + b"_" + name.encode()
        subset_of = lru_cache(maxsize=4)(self.face.makeSubset)
        self.face.makeSubset = lambda codes: subset_of(tuple(codes))

    def addObjects(self, doc: PDFDocument) -> None:
        objects = doc.idToObject
        before = set(objects)
        super().addObjects(doc)
        for added in (objects[name] for name in objects.keys() - before):
            if widths := getattr(added, "Widths", None):
                added.Widths = f"[{spelled(widths.sequence, 4)}]".encode()
            elif getattr(added, "filters", None) and isinstance(added.content, bytes):
                added.filters = [_PackedOnce()]
