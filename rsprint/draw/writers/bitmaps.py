"""Writes and splits PNG files without an image library."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

PNG = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {1: 0, 3: 2, 4: 6}  # by the number of channels


class Packed(NamedTuple):
    width: int
    height: int
    channels: int
    rows: bytes  # compressed; each row starts with its filter type


def png_of(
    pixels: bytes, width: int, channels: int, more: Mapping[bytes, bytes] = MappingProxyType({})
) -> bytes:
    """Return a PNG file for rows of 8-bit pixels.

    `more` holds further chunks by name.
    """
    line = width * channels
    rows = b"".join(b"\0" + pixels[start : start + line] for start in range(0, len(pixels), line))
    head = struct.pack(">IIBBBBB", width, len(pixels) // line, 8, _COLOUR_TYPES[channels], 0, 0, 0)
    chunks = {b"IHDR": head, **more, b"IDAT": zlib.compress(rows), b"IEND": b""}
    return PNG + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


def packed_in(png: bytes) -> Packed:
    """Return a PNG file's size, channel count and compressed pixel data.

    The file must have 8-bit samples and no interlacing.
    """
    chunks = list(_chunks(png))
    width, height, _, colour_type = struct.unpack_from(">IIBB", chunks[0][1])
    channels = next(count for count, own in _COLOUR_TYPES.items() if own == colour_type)
    return Packed(
        width, height, channels, b"".join(data for name, data in chunks if name == b"IDAT")
    )


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(PNG)
    while at < len(png):
        length, name = struct.unpack_from(">I4s", png, at)
        yield name, png[at + 8 : at + 8 + length]
        at += length + 12
