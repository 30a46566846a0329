"""Title, dedication and picture, on the covers and the box."""

import math
from pathlib import Path

import pdfplumber
import pikepdf
import pytest
from PIL import Image

import rsprint
from support.pages import texts

GIFT = {"title": "Die Füchse {spielen}", "dedication": "Zum <Schulanfang>", "picture": "foxes.jpg"}


def phone_photo(size):
    """Red above blue when upright, stored on its side, with the place where it was taken."""
    photo = Image.new("RGB", size, "blue")
    photo.paste("red", (0, 0, size[0], size[1] * 2 // 5))
    exif = Image.Exif()
    exif[274], exif[270] = 6, "at the foxes' den"
    photo.transpose(Image.Transpose.ROTATE_90).save("foxes.jpg", exif=exif)


@pytest.mark.parametrize(
    ("part", "name"), [("tangram", "challenges"), ("book", "book"), ("box", "box")]
)
def test_a_phone_photo_and_our_words_are_on_the_covers_and_the_box(part, name):
    phone_photo((3000, 4000))
    kit = rsprint.make(part, settings=GIFT | {"tangram": {"figures": "swan"}})
    path = Path(f"out/{name}.pdf")
    assert kit.notes == []
    assert all(GIFT[key] in " ".join(texts(path)) for key in ("title", "dedication"))
    assert not any(b"foxes' den" in file.read_bytes() for file in kit.files)
    with pdfplumber.open(path) as pdf:
        (placed,) = [image for page in pdf.pages for image in page.images]
    inches = math.sqrt(placed["width"] * placed["height"]) / 72
    assert math.sqrt(math.prod(placed["srcsize"])) / inches == pytest.approx(300, abs=3)
    with pikepdf.open(path) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        (stored,) = [each for each in streams if each.get("/Subtype") == "/Image"]
        image = pikepdf.PdfImage(stored).as_pil_image().convert("RGB")
    top, bottom = (image.getpixel((image.width // 2, y)) for y in (3, image.height - 3))
    assert (top[0] > 200, bottom[2] > 200) == (True, True)


def test_a_picture_that_is_too_small_gets_a_note_whose_advice_works():
    phone_photo((150, 200))
    settings = GIFT | {"tangram": {"figures": "swan"}}
    note = rsprint.make("book", settings=settings, formats="pdf").notes[0]
    assert "'foxes.jpg' is too small for book" in note
    pixels = int(note.split(" pixels")[0].split()[-1])
    phone_photo((pixels, pixels * 4 // 3))
    assert rsprint.make("book", settings=settings, formats="pdf").notes == []


def test_a_heic_photo_gets_advice(cli):
    Path("foxes.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100))
    result = cli("check", "picture: foxes.heic")
    assert result.status == 2
    assert result.err.count("line 1: picture: foxes.heic is a HEIC photo") == 1
    assert "export it as JPEG" in result.err
