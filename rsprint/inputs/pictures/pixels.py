"""Decodes a picture file with Pillow, never holding more than one copy at its full size."""

import math
import struct
import threading
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from rsprint.inputs.pictures.decoder import BACKING, NEARLY_WHITE, SAMPLES, Crop

DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, struct.error)

# Pillow warns of damaged metadata, and the filters that silence it are shared by all threads.
_ONE_AT_A_TIME = threading.RLock()
_EXIF, _HIDDEN_EXIF = b"Exif\0\0", b"Hide\0\0"
_PNG_DEPTH, _PNG_COLOUR_TYPE = 24, 25  # places in the file
_TOP_FIRST = (1, 2, 5, 6)  # the orientations in which the file starts with the picture's top
_LEFT_FIRST = (1, 4, 5, 8)  # and with its left side
_STRIP_PIXELS = 250_000
_EXACT: Any = 0x100  # the flag NOOPTIMIZE: the quick tables of LittleCMS are off in dark greys
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Box = tuple[int, int, int, int]


class Decoded(NamedTuple):
    image: Image.Image
    sideways: bool  # in the file
    bad_profile: bool


def opened(data: bytes) -> ImageFile.ImageFile:
    with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        if not data.startswith(b"\xff\xd8"):
            return PngImageFile(BytesIO(data))
        # Pillow refuses a whole JPEG over some faults in its EXIF, so it gets that afterwards.
        file = JpegImageFile(BytesIO(data.replace(_EXIF, _HIDDEN_EXIF)))
    if found := [content for _, content in file.applist if content.startswith(_HIDDEN_EXIF)]:
        file.info["exif"] = found[0].removeprefix(_HIDDEN_EXIF)
    return file


def decoded(data: bytes, width: int, height: int, *, crop: Crop | None = None) -> Decoded:
    with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        file = opened(data)
        low_bytes_differ = _low_bytes_differ(data, file)
        orientation = _orientation(file)
        sideways = orientation >= 5
        size = (height, width) if sideways else (width, height)  # as the file lies
        drafted = file.draft(None, (2 * size[0], 2 * size[1]))
        full = drafted[1][2:] if drafted else file.size
        step_x, step_y = full[0] / size[0], full[1] / size[1]  # the file's pixels to one of ours
        if crop:
            step_x = step_y = min(step_x, step_y)
        across, down = _block_size(step_x), _block_size(step_y)
        reduced = _reduced(file, data, across, down, low_bytes_differ)
    cut = crop or Crop()
    above = cut.top if orientation in _TOP_FIRST else 1 - cut.top
    beside = cut.left if orientation in _LEFT_FIRST else 1 - cut.left
    left, right = _kept(full[0], size[0] * step_x, above if sideways else beside)
    top, bottom = _kept(full[1], size[1] * step_y, beside if sideways else above)
    box = left / across, top / down, right / across, bottom / down
    image = reduced.resize(size, Image.Resampling.LANCZOS, box)
    if file.mode == "L" or (file.format == "PNG" and not data[_PNG_COLOUR_TYPE] & 2):
        image = image.convert("L")
    image, bad_profile = _in_srgb(image, file.info.get("icc_profile"))
    image.info.clear()
    upright = image.transpose(_TURNS[orientation]) if orientation in _TURNS else image
    return Decoded(upright, sideways, bad_profile)


def _block_size(step: float) -> int:
    """Return the factor by which to shrink a picture roughly, before the exact resampling."""
    return max(1, min(int(step / 3), 64))


def _kept(length: float, wanted: float, share_before: float) -> tuple[float, float]:
    """Return the start and end of the part of a length that is kept after cropping."""
    spare = max(0, length - wanted)
    return spare * share_before, length - spare * (1 - share_before)


def _orientation(file: Image.Image) -> int:
    if file.format == "PNG":
        file.load()  # its EXIF may follow the pixels, whose damage must not pass unnoticed
    try:
        value = file.getexif().get(ExifTags.Base.Orientation)
    except DAMAGE:
        return 1
    return next((known for known in _TURNS if known == value), 1)


def _strips(file: Image.Image, multiple: int = 1) -> Iterator[Box]:
    rows = math.ceil(_STRIP_PIXELS / file.width / multiple) * multiple
    for top in range(0, file.height, rows):
        yield 0, top, file.width, min(top + rows, file.height)


def _would_vanish(file: Image.Image) -> bool:
    """Return whether the picture is mostly white on transparency."""
    if not file.has_transparency_data or file.mode.startswith("I"):
        return False
    samples = file.resize((SAMPLES, SAMPLES), Image.Resampling.NEAREST).convert("RGBA").tobytes()
    pixels = (samples[start : start + 4] for start in range(0, len(samples), 4))
    darkest = [min(pixel[:3]) for pixel in pixels if pixel[3] > 127]
    white = sum(value >= NEARLY_WHITE for value in darkest)
    return len(darkest) < 0.9 * SAMPLES**2 and 2 * white > len(darkest)


def _reduced(
    file: Image.Image, data: bytes, across: int, down: int, opaque: Image.Image | None
) -> Image.Image:
    """Return the picture shrunk by whole factors, with transparency flattened onto a background."""
    ground = BACKING if file.format == "PNG" and _would_vanish(file) else "white"
    size = math.ceil(file.width / across), math.ceil(file.height / down)
    reduced = Image.new("CMYK" if file.mode == "CMYK" else "RGB", size)
    for box in _strips(file, down):
        strip = file.crop(box)
        if file.format == "PNG":
            clear = _rgba(strip, data[_PNG_DEPTH])
            alpha = clear.getchannel("A")
            if opaque:
                alpha = ImageChops.lighter(alpha, opaque.crop(box))
            strip = Image.new("RGB", strip.size, ground)
            strip.paste(clear, mask=alpha)
        reduced.paste(strip.reduce((across, down)), (0, box[1] // down))
    return reduced


def _rgba(strip: Image.Image, depth: int) -> Image.Image:
    """Convert a strip of a PNG to 8-bit RGBA, handling 16-bit greys and a transparent colour."""
    key = strip.info.get("transparency")
    if strip.mode.startswith("I"):
        samples = strip.convert("I").tobytes("raw", "I;16B")
        high, low = Image.frombytes("LA", strip.size, samples).split()
        strip = high.convert("RGBA")
        if key is not None:
            strip.putalpha(ImageChops.lighter(_other_than(key >> 8, high), _other_than(key, low)))
    elif key is not None and strip.mode == "RGB" and depth == 16:
        strip.info["transparency"] = tuple(value >> 8 for value in key)
    elif key is not None and strip.mode in ("1", "L"):
        white = 2**depth - 1
        strip = strip.convert("L")
        strip.info["transparency"] = (key & white) * 255 // white
    return strip.convert("RGBA")


def _other_than(value: int, band: Image.Image) -> Image.Image:
    return band.point(lambda byte: 0 if byte == value & 255 else 255)


def _low_bytes_differ(data: bytes, file: Image.Image) -> Image.Image | None:
    """Return a mask of the pixels in a 16-bit PNG that Pillow would wrongly make transparent."""
    key = file.info.get("transparency")
    if key is None or file.mode != "RGB" or data[_PNG_DEPTH] != 16:
        return None
    swapped = opened(data)
    swapped.tile = [(*swapped.tile[0][:3], "RGB;16L")]  # type: ignore[list-item]
    mask = Image.new("L", file.size)
    for box in _strips(file):
        strip = swapped.crop(box)
        strip.info["transparency"] = tuple(value & 255 for value in key)
        mask.paste(strip.convert("RGBA").getchannel("A"), box)
    return mask


def _in_srgb(image: Image.Image, profile: bytes | None) -> tuple[Image.Image, bool]:
    """Convert an image to sRGB, and return it and whether its colour profile was unusable."""
    if not profile:
        return image.convert("RGB"), False
    try:
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        if image.mode == "L" and profile[16:19] == b"RGB":
            image = image.convert("RGB")
        transform = ImageCms.buildTransform(
            source, ImageCms.createProfile("sRGB"), image.mode, "RGB", flags=_EXACT
        )
        return transform.apply(image), False
    except (*DAMAGE, ImageCms.PyCMSError):
        return image.convert("RGB"), True
