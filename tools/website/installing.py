"""Writes the manifest and the icons with which the site can be installed as an app."""

import json
from io import BytesIO

from PIL import Image, ImageDraw

from rsprint.studio.calls.words import labels
from tools.website.fetching import Files

_INK, _RED, _BLUE, _CREAM = "#1a1a1a", "#d4202c", "#176fad", "#f8f4ec"
_CANVAS = 2048  # pixels; scaling down from that smooths the edges
_MANIFEST_SIZES, _APPLE_SIZE = (192, 512), 180


def installation_files() -> Files:
    """Return manifest.json and the icons, for the site's app folder."""
    manifest = {
        "name": "Rot & Schwarz Studio",
        "short_name": "Rot & Schwarz",
        "description": labels("en")["site.pitch"],
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": _CREAM,
        "theme_color": "#ffffff",
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for size in _MANIFEST_SIZES
            for purpose in ("any", "maskable")
        ],
    }
    icons = {f"icon-{size}.png": _icon(size) for size in (*_MANIFEST_SIZES, _APPLE_SIZE)}
    return icons | {"manifest.json": json.dumps(manifest, indent=1).encode()}


def _icon(size: int) -> bytes:
    """Return a PNG of one tile on blue. It lies within the circle that a phone may crop it to."""
    picture = Image.new("RGB", (_CANVAS, _CANVAS), _BLUE)
    pen, middle, half_width = ImageDraw.Draw(picture), _CANVAS / 2, 0.4 * _CANVAS
    half_height = half_width / 3**0.5

    def at(right: float, down: float) -> tuple[float, float]:
        return middle + right * half_width, middle + down * half_height

    pen.polygon([at(-1, 0), at(0, -1), at(1, 0), at(0, 1)], "white")
    radius = half_width / 6.5
    for centre in at(-0.55, 0), at(0, 0.52):
        pen.circle(centre, radius, _INK)
    for centre in at(0.55, 0), at(0, -0.52):
        pen.circle(centre, radius, outline=_RED, width=round(0.6 * radius))
    picture.resize((size, size), Image.Resampling.LANCZOS).save(file := BytesIO(), "png")
    return file.getvalue()
