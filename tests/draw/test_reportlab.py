"""What rsprint relies on beyond reportlab's documented interface, attribute by attribute."""

from io import BytesIO

import pikepdf
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from rsprint.draw.text.fonts import bundled_typeface


def test_a_page_can_be_added_again():
    """Equal pages share their contents this way. See `_RepeatedPage`."""
    canvas = Canvas(BytesIO())
    canvas.showPage()
    page = canvas._doc.Pages[-1]
    assert isinstance(page, pdfdoc.PDFPage)
    assert issubclass(pdfdoc.PDFPage, pdfdoc.PDFObject)
    assert page.__RefOnly__ == 1
    assert (page.Contents, type(page.stream)) == (None, str)
    assert b"/Contents" in page.format(canvas._doc)
    canvas._doc.addPage(pdfdoc.PDFDictionary())
    assert len(canvas._doc.Pages.pages) == 2


def test_a_font_tells_its_name_letters_and_widths():
    face = bundled_typeface().regular.file.embeddable.face
    assert face.name.startswith(b"OpenSans")
    assert face.charToGlyph[ord("B")] == face.charToGlyph[ord("A")] + 1
    assert 600 < face.charWidths[ord("A")] < 700  # thousandths of the size
    assert "glyf" in face.table


def test_an_object_of_our_own_can_be_drawn_as_a_form():
    """Pictures go in this way. See `pdf_images`."""
    canvas = Canvas(BytesIO())
    stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Own": 1}), b"")
    canvas._doc.Reference(stream, canvas._doc.getXObjectName("i0"))
    canvas.doForm("i0")
    canvas.showPage()
    with pikepdf.open(BytesIO(canvas.getpdfdata())) as pdf:
        assert [each.Own for _, each in pdf.pages[0].Resources.XObject.items()] == [1]


def test_a_font_of_our_own_can_join_those_that_pages_share():
    """Shaped text gets its fonts this way. See `ShapedFonts`."""
    canvas = Canvas(BytesIO())
    stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Own": 1}), b"", [pdfdoc.PDFZCompress])
    canvas._doc.idToObject["BasicFonts"].dict["Shaped0"] = canvas._doc.Reference(stream)
    canvas.showPage()
    with pikepdf.open(BytesIO(canvas.getpdfdata())) as pdf:
        assert pdf.pages[0].Resources.Font.Shaped0.Own == 1
