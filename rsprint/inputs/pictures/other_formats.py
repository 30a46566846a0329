"""Converts WebP, GIF, BMP, TIFF and AVIF pictures to PNG or JPEG."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

_FORMATS = ("WEBP", "GIF", "BMP", "TIFF", "AVIF")
_PNG_MODES = ("1", "L", "LA", "I;16", "P", "RGB", "RGBA")


def opened_other(data: bytes) -> Image.Image | None:
    """Open a WebP, GIF, BMP, TIFF or AVIF file without decoding it, or return None for others."""
    Image.init()
    start = data[:16]
    for name in (name for name in _FORMATS if name in Image.OPEN):
        reader, accepts = Image.OPEN[name]
        if accepts and accepts(start) is True:
            with warnings.catch_warnings(action="ignore"):
                return reader(BytesIO(data), "")
    return None


def converted(picture: Image.Image) -> bytes:
    """Return a picture's first frame as an upright PNG or JPEG file, with its colour profile."""
    with warnings.catch_warnings(action="ignore"):
        upright = ImageOps.exif_transpose(picture)
    file, profile = BytesIO(), picture.info.get("icc_profile")
    if upright.mode == "CMYK":  # which PNG cannot hold
        upright.save(file, "JPEG", quality=95, icc_profile=profile)
        return file.getvalue()
    if upright.mode not in _PNG_MODES:
        upright = upright.convert("I" if upright.mode.startswith("I") else "RGBA")
        upright = upright.convert("I;16") if upright.mode == "I" else upright
    upright.save(file, "PNG", compress_level=1, icc_profile=profile, exif=b"")
    return file.getvalue()
