"""The picture decoder that uses Pillow, which is the default outside the browser."""

from io import BytesIO

from rsprint.inputs.pictures.decoder import (
    CONTRAST,
    JPEG_QUALITY,
    Crop,
    Examined,
    ForeignError,
    PictureError,
    check_size,
    largest_png,
)
from rsprint.inputs.pictures.other_formats import converted, opened_other
from rsprint.inputs.pictures.pixels import DAMAGE, decoded, opened


def examined(data: bytes) -> Examined:
    try:
        data, (width, height) = _as_png_or_jpeg(data)
        trial = decoded(data, 1, 1)
    except (*DAMAGE, RuntimeError):
        raise PictureError from None
    upright = (height, width) if trial.sideways else (width, height)
    return Examined(data, *upright, trial.bad_profile)


def printable(data: bytes, width: int, height: int, *, crop: Crop | None, plain: bool) -> bytes:
    pixels = decoded(data, width, height, crop=crop).image
    if plain:
        pixels = pixels.convert("L").point(CONTRAST).convert("1").convert("L")
    pixels.save(file := BytesIO(), "PNG")
    if file.tell() > largest_png(width, height):
        pixels.save(file := BytesIO(), "JPEG", quality=JPEG_QUALITY)
    return file.getvalue()


def _as_png_or_jpeg(data: bytes) -> tuple[bytes, tuple[int, int]]:
    """Return a picture file of any supported format as PNG or JPEG bytes, with its size."""
    is_direct = data.startswith((b"\xff\xd8", b"\x89PNG"))
    file = opened(data) if is_direct else opened_other(data)
    if file is None:
        raise ForeignError
    check_size(data, *file.size)
    return (data, file.size) if is_direct else _as_png_or_jpeg(converted(file))
