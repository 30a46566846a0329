"""Loads a picture file, and scales it for printing."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple, cast

from rsprint import limits
from rsprint.inputs.files import path_from, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.pictures.decoder import (
    Crop,
    Decoder,
    ForeignError,
    PictureError,
    TooLargeError,
    TurnedError,
    is_heic,
)
from rsprint.inputs.typed import Typed
from rsprint.messages import Message, Setting, concerning

# The module that decodes. Where there is no Pillow, a front end names one of its own.
DECODER = "rsprint.inputs.pictures.with_pillow"

_LONGEST_PHOTO = 2.4


class Picture(NamedTuple):
    """A picture file that has been checked, with its size.

    Its pixels are not kept, as they can take 100 MB.
    """

    data: bytes
    width: int  # in pixels, when upright
    height: int
    name: Typed  # as the settings give it

    @property
    def aspect(self) -> float:
        return self.width / self.height

    @property
    def is_banner(self) -> bool:
        """Return whether the picture is longer than any photo, and so is likely a logo."""
        return max(self.aspect, 1 / self.aspect) > _LONGEST_PHOTO

    def printable(self, width: int, height: int, *, crop: Crop | None, plain: bool) -> bytes:
        """Return the picture as a PNG or JPEG of this size: upright, sRGB, opaque, no metadata.

        `crop` cuts it to those proportions, and `plain` dithers it to black and white.
        """
        return _decoder().printable(self.data, width, height, crop=crop, plain=plain)


def load_picture(reference: Typed, key: Setting | str, findings: Findings) -> Picture | None:
    """Load and check a picture file, or record an error under `key` and return None."""
    where = reference.where
    path = path_from(reference, where)
    data = read_bytes(path, limits.PICTURE_BYTES, where, findings)
    if data is None:
        return None
    try:
        examined = _decoder().examined(data)
    except PictureError as error:
        findings.fault(where, concerning(key, _why_not(error, data, path)))
        return None
    if examined.bad_profile:
        message = Message(
            "the colour profile of {path} cannot be used: "
            "if its colours look wrong, save it as sRGB",
            path=path,
        )
        findings.note(where, concerning(key, message))
    return Picture(examined.data, examined.width, examined.height, reference)


def _decoder() -> Decoder:
    return cast("Decoder", import_module(DECODER))


def _why_not(error: PictureError, data: bytes, path: Path) -> Message:
    if isinstance(error, TooLargeError):
        return Message(
            "{path} is past the limit of {most} megapixels: scale it down",
            path=path,
            most=error.most // 10**6,
        )
    if isinstance(error, TurnedError):
        return Message(
            "{path} is stored turned, and a browser would not print it upright: save it as JPEG",
            path=path,
        )
    if isinstance(error, ForeignError) or is_heic(data):
        return _foreign(data, path)
    return Message(
        "{path} is damaged or cut off: copy or export it again from its source", path=path
    )


def _foreign(data: bytes, path: Path) -> Message:
    if is_heic(data):
        return Message(
            "{path} is a HEIC photo, which rsprint cannot read: "
            "export it as JPEG from your photo app, or set the camera to 'Most Compatible'",
            path=path,
        )
    if b"<svg" in data[:4096]:
        return Message(
            "{path} is an SVG drawing, which rsprint cannot read: "
            "export it as PNG, 1000 pixels wide or more, in a program such as Inkscape",
            path=path,
        )
    return Message("cannot read {path}: save it as PNG or JPEG", path=path)
