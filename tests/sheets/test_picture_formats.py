"""Pictures in the formats that people have, logos of any length, and emoji."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, features

import rsprint
from support.pages import texts
from support.pictures import pdf_pictures

GREEN, MAGENTA = (0, 255, 0), (255, 0, 255)


def two_ends(size=(160, 30), mode="RGB"):
    """White, with a green left end and a magenta right one."""
    picture = Image.new("RGB", size, "white")
    picture.paste(GREEN, (0, 0, size[0] // 8, size[1]))
    picture.paste(MAGENTA, (size[0] * 7 // 8, 0, *size))
    return picture.convert(mode)


def ends_on(page):
    """The middle and the area of each end's colour."""
    masks = (
        np.abs(page.pixels.astype(int) - colour).max(axis=2) < 40 for colour in (GREEN, MAGENTA)
    )
    return [(np.argwhere(mask).mean(axis=0) if mask.any() else None, mask.sum()) for mask in masks]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("WEBP", "RGBA"),
        ("GIF", "P"),
        ("BMP", "RGB"),
        ("TIFF", "RGB"),
        ("TIFF", "CMYK"),
        ("AVIF", "RGB"),
    ],
)
def test_a_format_is_known_by_its_bytes_and_not_its_name(kind, mode):
    if kind == "AVIF" and not features.check("avif"):
        pytest.skip("this Pillow has no AVIF")
    two_ends(mode=mode).save("logo.jpg", kind)
    rsprint.make("scores", settings={"scores": {"logo": "logo.jpg", "plain": True}}, formats="pdf")
    (green, _), (magenta, _) = ends_on(pdf_pictures("out/scores.pdf")[0])
    assert magenta[1] - green[1] > 50


def test_a_webp_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 3
    two_ends().save("logo.webp", exif=exif, lossless=True)
    rsprint.make("scores", settings={"scores": {"logo": "logo.webp", "plain": True}}, formats="pdf")
    (green, _), (magenta, _) = ends_on(pdf_pictures("out/scores.pdf")[0])
    assert green[1] > magenta[1]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF"])
def test_a_cut_off_file_is_called_damaged(cli, kind):
    Image.effect_mandelbrot((300, 300), (-2, -1, 1, 1), 50).save("photo.jpg", kind)
    data = Path("photo.jpg").read_bytes()
    Path("photo.jpg").write_bytes(data[: len(data) // 2])
    assert "photo.jpg is damaged or cut off" in cli("box", "picture: photo.jpg").err


def test_an_svg_gets_the_way_to_convert_it(cli):
    Path("logo.svg").write_text('<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>')
    assert (
        "is an SVG drawing, which rsprint cannot read: export it as PNG"
        in cli("scores --logo logo.svg").err
    )


@pytest.mark.parametrize("size", [(1600, 300), (300, 1600)])
@pytest.mark.parametrize(
    ("part", "document", "page"),
    [("box", "box", 0), ("tangram", "challenges", 0), ("tiles", "tiles", 1)],
)
def test_a_long_logo_is_shown_whole(part, document, page, size):
    logo = two_ends((1600, 300))
    (logo if size[0] > size[1] else logo.transpose(Image.Transpose.ROTATE_90)).save("logo.png")
    settings = {
        "picture": "logo.png",
        "players": [{"picture": "logo.png"}],
        "tangram": {"figures": ["cat"]},
    }
    kit = rsprint.make(part, settings=settings, formats="pdf")
    (_, green), (_, magenta) = ends_on(pdf_pictures(f"out/{document}.pdf", 6)[page])
    assert green > 50
    assert magenta == pytest.approx(green, rel=0.25)
    assert not any("blurred" in note for note in kit.notes)


def test_an_emoji_that_no_font_has_is_left_out_with_a_note(cli):
    result = cli("tangram --figures cat", "dedication: Happy birthday 🎉❤️".encode())
    assert result.status == 0
    assert re.search("line 1: 🎉.* is left out", result.err)
    assert "Happy birthday" in texts("out/challenges.pdf")[0]
