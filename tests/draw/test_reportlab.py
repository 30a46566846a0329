"""What rsprint relies on beyond reportlab's documented interface, attribute by attribute."""

from io import BytesIO

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from rsprint.draw.fonts import bundled_typeface


def test_a_page_can_be_added_again():
    """Equal pages share their contents this way. See `_RepeatedPage`."""
    canvas = Canvas(BytesIO())
    canvas.showPage()
    page = canvas._doc.Pages[-1]
    assert isinstance(page, pdfdoc.PDFPage)
    assert issubclass(pdfdoc.PDFPage, pdfdoc.PDFObject)
    assert page.__RefOnly__ == 1
    assert b"/Contents" in page.format(canvas._doc)
    canvas._doc.addPage(pdfdoc.PDFDictionary())
    assert len(canvas._doc.Pages.pages) == 2


def test_a_font_tells_its_name_letters_and_widths():
    face = bundled_typeface().regular.embeddable.face
    assert face.name.startswith(b"OpenSans")
    assert face.charToGlyph[ord("B")] == face.charToGlyph[ord("A")] + 1
    assert 600 < face.charWidths[ord("A")] < 700  # thousandths of the size
