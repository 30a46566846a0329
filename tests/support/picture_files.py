"""PNG files and colour profiles, written byte by byte as their standards describe them."""

import struct
import zlib
from itertools import product

import numpy as np

D50 = (0.9642, 1, 0.8249)


def png(samples, depth, colour_type, **chunks):
    """`samples` is rows by columns by channels."""
    samples = np.asarray(samples)
    height, width = samples.shape[:2]
    rows = samples.reshape(height, -1)
    if depth < 8:
        bits = np.unpackbits(rows.astype("u1")[..., None], axis=2)[..., -depth:]
        rows = np.packbits(bits.reshape(height, -1), axis=1)
    rows = rows.astype(">u2" if depth == 16 else "u1")
    chunks = {
        "IHDR": struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0),
        **chunks,
        "IDAT": zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows), 1),
        "IEND": b"",
    }
    named = (name.encode() + data for name, data in chunks.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in named
    )


def adobe_rgb_profile():
    curve = _gamma(563 / 256)
    return _profile(
        b"mntrRGB XYZ ",
        rXYZ=_xyz(0.60974, 0.31111, 0.01947),
        gXYZ=_xyz(0.20528, 0.62567, 0.06087),
        bXYZ=_xyz(0.14919, 0.06322, 0.74457),
        rTRC=curve,
        gTRC=curve,
        bTRC=curve,
    )


def linear_grey_profile():
    return _profile(b"mntrGRAYXYZ ", kTRC=_gamma(1))


def cmyk_profile():
    """Its cyan is L 62, a -20, b -40, which is (12, 162, 220) in sRGB."""
    colours = {(0, 0, 0, 0): (255, 128, 128), (1, 0, 0, 0): (158, 108, 88)}
    grid = b"".join(bytes(colours.get(inks, (0, 128, 128))) for inks in product((0, 1), repeat=4))
    straight = bytes(range(256))
    head = b"mft1\0\0\0\0\4\3\2\0" + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    return _profile(b"prtrCMYKLab ", A2B0=head + straight * 4 + grid + straight * 3)


def _fixed(*values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def _xyz(*values):
    return b"XYZ \0\0\0\0" + _fixed(*values)


def _gamma(value):
    return b"curv" + struct.pack(">IIHH", 0, 1, round(value * 256), 0)


def _profile(kind, **tags):
    tags["wtpt"] = _xyz(*D50)
    start, table, body = 132 + 12 * len(tags), struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        table += name.encode() + struct.pack(">II", start + len(body), len(data))
        body += data
    header = struct.pack(">III", start + len(body), 0, 0x02100000) + kind + bytes(12) + b"acsp"
    return (header.ljust(68, b"\0") + _fixed(*D50)).ljust(128, b"\0") + table + body
