"""Embeds a PNG or JPEG file in a PDF without decoding it."""

from io import BytesIO

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfbase.pdfutils import readJPEGInfo

from rsprint.draw.writers.bitmaps import PNG, packed_in

_ANY_PNG_FILTER = 15


def image_object(file: bytes) -> PDFStream:
    if file.startswith(PNG):
        width, height, channels, content = packed_in(file)
        rows = {"Predictor": _ANY_PNG_FILTER, "Colors": channels, "Columns": width}
        packing = {"Filter": PDFName("FlateDecode"), "DecodeParms": PDFDictionary(rows)}
    else:
        width, height, channels = readJPEGInfo(BytesIO(file))[:3]
        content, packing = file, {"Filter": PDFName("DCTDecode")}
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
        "ColorSpace": PDFName("DeviceGray" if channels == 1 else "DeviceRGB"),
    }
    return PDFStream(PDFDictionary(entries | packing), content)
