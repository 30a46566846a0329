"""Decodes and scales pictures with the browser's own decoder, in place of Pillow."""

import json
import re
import zlib
from collections import OrderedDict
from typing import Any

from rsprint.draw.writers.bitmaps import PNG, png_of
from rsprint.inputs.pictures.decoder import (
    BACKING,
    CONTRAST,
    JPEG_QUALITY,
    NEARLY_WHITE,
    SAMPLES,
    Crop,
    Examined,
    ForeignError,
    PictureError,
    TurnedError,
    check_size,
    is_heic,
    largest_png,
)
from rsprint.studio.browser.waiting import Needed

_SIGNS = (b"\xff\xd8", PNG, b"GIF8", b"BM", b"RIFF")  # and AVIF's, after its length
# An EXIF entry for any orientation but upright, in both byte orders.
_EXIF_TURN = re.compile(
    rb"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]"
)
_MOST_KEPT = 64  # one run needs all of its own at once: a few for each picture
_START_OF_SCAN, _FIRST_METADATA, _LAST_METADATA = 0xDA, 0xE1, 0xEF  # a JPEG's markers

_answers: OrderedDict[str, Any] = OrderedDict()


def examined(data: bytes) -> Examined:
    if is_heic(data) or not (data.startswith(_SIGNS) or data[4:8] == b"ftyp"):
        raise ForeignError
    if data.startswith(b"RIFF") and _EXIF_TURN.search(data):  # browsers ignore that in a WebP
        raise TurnedError
    if data.startswith(PNG):  # which tells its size before it is decoded
        check_size(data, int.from_bytes(data[16:20]), int.from_bytes(data[20:24]))
    if not (size := _answer(data, {})):
        raise PictureError
    check_size(data, *size)
    return Examined(data, *size)


def printable(data: bytes, width: int, height: int, *, crop: Crop | None, plain: bool) -> bytes:
    request = {
        "width": width,
        "height": height,
        "crop": crop,
        "contrast": CONTRAST if plain else None,
        "backing": {"colour": BACKING, "nearlyWhite": NEARLY_WHITE, "samples": SAMPLES},
        "largestPng": largest_png(width, height),
        "quality": JPEG_QUALITY / 100,
    }
    file: bytes = _answer(data, request)
    return file


def take(key: str, width: int, height: int, channels: int, data: bytes) -> None:
    """Cache the browser's result for a picture: its size alone, raw pixels, or a JPEG file."""
    if not data:
        _answers[key] = (width, height) if width else None
    else:
        _answers[key] = png_of(data, width, channels) if channels else _without_metadata(data)
    while len(_answers) > _MOST_KEPT:
        _answers.popitem(last=False)


def _answer(data: bytes, request: dict[str, Any]) -> Any:
    key = f"{len(data)} {zlib.crc32(data)} {hash(data)} {request}"
    if key not in _answers:
        raise Needed("picture", key, data, json.dumps(request))
    _answers.move_to_end(key)
    return _answers[key]


def _without_metadata(jpeg: bytes) -> bytes:
    """Return a JPEG file without its metadata segments, such as a browser's colour profile."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at + 1] != _START_OF_SCAN:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if not _FIRST_METADATA <= jpeg[at + 1] <= _LAST_METADATA:
            kept.append(jpeg[at:end])
        at = end
    return b"".join(kept) + jpeg[at:]
