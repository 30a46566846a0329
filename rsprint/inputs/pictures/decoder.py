"""The interface of a picture decoder, and the constants and errors that all decoders share."""

from typing import NamedTuple, Protocol

from rsprint import limits

JPEG_QUALITY = 90
# Nearly black and nearly white become solid, so that lettering and its ground have no speckles.
CONTRAST = [min(255, max(0, round((grey - 50) * 255 / 185))) for grey in range(256)]
# A picture on transparency gets this backing if most of its samples are nearly white.
BACKING, NEARLY_WHITE, SAMPLES = "#4a5260", 230, 96
_SMALL_FILE = 30_000
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


class Crop(NamedTuple):
    """Where a picture is cropped: the fractions of the excess cut from the left and the top."""

    left: float = 0.5
    top: float = 0.25  # since heads are near the top


class Examined(NamedTuple):
    data: bytes  # to hand to `printable`
    width: int  # in pixels, when upright
    height: int
    bad_profile: bool = False


class Decoder(Protocol):
    def examined(self, data: bytes) -> Examined:
        """Check that a picture can be decoded, and return its size.

        Raises PictureError if not.
        """

    def printable(
        self, data: bytes, width: int, height: int, *, crop: Crop | None, plain: bool
    ) -> bytes:
        """Return the picture scaled to the given size, as described at `Picture.printable`.

        A PNG has 8 bits of grey or RGB, and is not interlaced.
        """


class PictureError(Exception):
    """Raised if a picture file is damaged.

    Subclasses give other reasons.
    """


class ForeignError(PictureError):
    """Raised if a picture file has a format that is not supported."""


class TurnedError(PictureError):
    """Raised if a picture is stored on its side, and the decoder cannot turn it upright."""


class TooLargeError(PictureError):
    def __init__(self, most: int) -> None:
        super().__init__(most)
        self.most = most


def check_size(data: bytes, width: int, height: int) -> None:
    most = limits.PHOTO_PIXELS if data.startswith(b"\xff\xd8") else limits.PICTURE_PIXELS
    if width * height > most:
        raise TooLargeError(most)


def largest_png(width: int, height: int) -> int:
    """Return the most bytes that a PNG of this size may have before JPEG is used instead."""
    return max(_SMALL_FILE, width * height)


def is_heic(data: bytes) -> bool:
    return data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS
