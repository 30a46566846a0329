"""Rendered pages, sampled in millimetres."""

from io import BytesIO

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image

MM = 25.4 / 72


class Picture:
    def __init__(self, image, width, height):
        self.pixels = np.asarray(image.convert("RGB"))
        self.width, self.height = width, height
        self._scale = np.array([image.width / width, image.height / height])

    def at(self, points):
        """The colours at the points, interpolated."""
        exact = np.asarray(points) * self._scale - 0.5
        low = np.floor(exact).astype(int)
        (x, y), (right, down) = low.T, (exact - low).T[..., None]
        pixels = self.pixels
        top = pixels[y, x] * (1 - right) + pixels[y, x + 1] * right
        return (
            top * (1 - down)
            + (pixels[y + 1, x] * (1 - right) + pixels[y + 1, x + 1] * right) * down
        )

    def has_ink_in_margin(self, margin):
        # The pixel that the margin's edge runs through belongs to both sides.
        x, y = (margin * self._scale - 0.5).astype(int)
        pixels = self.pixels
        return any(
            (s < 250).any() for s in (pixels[:y], pixels[-y:], pixels[:, :x], pixels[:, -x:])
        )


def pdf_pictures(path, per_mm=4):
    with pypdfium2.PdfDocument(path) as document:
        return [
            Picture(
                page.render(scale=per_mm * MM).to_pil(), *(side * MM for side in page.get_size())
            )
            for page in document
        ]


def svg_picture(path, like):
    """Rendered without any font, as on a machine that has none."""
    height, width, _ = like.pixels.shape
    png = resvg_py.svg_to_bytes(
        svg_path=str(path), width=width, dpi=96, skip_system_fonts=True, background="#ffffff"
    )
    image = Image.open(BytesIO(bytes(png))).resize((width, height), Image.Resampling.BOX)
    return Picture(image, like.width, like.height)


def dots_of(picture, corners):
    """Reads a tile's dots: the strongest ink on the way from each corner to the middle."""
    corners = np.array(corners)
    dots = ""
    for corner in corners:
        colours = picture.at(np.linspace(corner, corners.mean(axis=0), 40)[5:32])
        red, green, _ = colours[colours[:, 1].argmin()]
        assert green < 90, "there is no dot"
        dots += "R" if red > 150 else "B"
    return dots
