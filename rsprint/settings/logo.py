"""Reads a template's logo into one plain PNG."""

import warnings
from io import BytesIO
from typing import NamedTuple

from rsprint import limits
from rsprint.settings.files import path_from, read_bytes
from rsprint.settings.findings import Findings
from rsprint.settings.values import Typed

_LARGEST = (1000, 400)  # pixels: over 600 dpi at the size that a logo is printed


class Logo(NamedTuple):
    png: bytes
    aspect: float


def load_logo(reference: Typed, findings: Findings) -> Logo | None:
    from PIL import Image, ImageOps

    path = path_from(reference, reference.where)
    data = read_bytes(path, limits.LOGO_BYTES, reference.where, findings)
    if data is None:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            if opened.width * opened.height > limits.LOGO_PIXELS:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        limit = f"{limits.LOGO_PIXELS // 10**6} megapixels"
        findings.fault(reference.where, f"logo: {path} is past the limit of {limit}: scale it down")
        return None
    except (OSError, ValueError, SyntaxError):
        findings.fault(reference.where, f"logo: cannot read {path}: save it as PNG or JPEG")
        return None
    picture.thumbnail(_LARGEST)
    buffer = BytesIO()
    picture.save(buffer, "PNG", icc_profile=None)
    return Logo(buffer.getvalue(), picture.width / picture.height)
