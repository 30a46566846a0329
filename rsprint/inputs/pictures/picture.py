"""Reads a picture file, and gives its pixels upright and in sRGB at the size that is wanted."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rsprint import limits
from rsprint.inputs.files import path_from, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import Typed
from rsprint.messages import Message, Setting, concerning

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_PHOTO = 2.4
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


class Picture(NamedTuple):
    """A file that is known to decode. Its pixels are not kept, as they can take 100 MB."""

    data: bytes
    width: int  # in pixels, when upright
    height: int
    name: Typed  # as the settings give it

    @property
    def aspect(self) -> float:
        return self.width / self.height

    @property
    def is_banner(self) -> bool:
        """Longer than any photo, and so likely a logo, which must not be cropped."""
        return max(self.aspect, 1 / self.aspect) > _LONGEST_PHOTO

    def pixels(self, width: int, height: int, *, crop: bool = False) -> Image:
        """RGB on white, without metadata. `crop` cuts it to the proportions asked for."""
        from rsprint.inputs.pictures.pixels import decoded

        return decoded(self.data, width, height, crop=crop).image


def load_picture(reference: Typed, key: Setting | str, findings: Findings) -> Picture | None:
    """`key` names the file, and leads the messages about it."""
    from rsprint.inputs.pictures.pixels import DAMAGE, decoded

    where = reference.where
    path = path_from(reference, where)
    data = read_bytes(path, limits.PICTURE_BYTES, where, findings)
    if data is None:
        return None
    try:
        data, (width, height) = _as_png_or_jpeg(data, path)
        trial = decoded(data, 1, 1)
    except _RefusedError as error:
        findings.fault(where, concerning(key, error.args[0]))
        return None
    except (*DAMAGE, RuntimeError):
        message = Message(
            "{path} is damaged or cut off: copy or export it again from its source", path=path
        )
        findings.fault(where, concerning(key, _foreign(data, path) if _is_heic(data) else message))
        return None
    if trial.bad_profile:
        message = Message(
            "the colour profile of {path} cannot be used: "
            "if its colours look wrong, save it as sRGB",
            path=path,
        )
        findings.note(where, concerning(key, message))
    return Picture(data, *((height, width) if trial.sideways else (width, height)), reference)


class _RefusedError(Exception):
    """Its argument is the message."""


def _as_png_or_jpeg(data: bytes, path: Path) -> tuple[bytes, tuple[int, int]]:
    """The file, whatever its name says, and its size as it is stored."""
    from rsprint.inputs.pictures.other_formats import converted, opened_other
    from rsprint.inputs.pictures.pixels import opened

    is_direct = data.startswith((b"\xff\xd8", b"\x89PNG"))
    file = opened(data) if is_direct else opened_other(data)
    if file is None:
        raise _RefusedError(_foreign(data, path))
    most = limits.PHOTO_PIXELS if file.format == "JPEG" else limits.PICTURE_PIXELS
    if file.width * file.height > most:
        message = Message(
            "{path} is past the limit of {most} megapixels: scale it down",
            path=path,
            most=most // 10**6,
        )
        raise _RefusedError(message)
    return (data, file.size) if is_direct else _as_png_or_jpeg(converted(file), path)


def _is_heic(data: bytes) -> bool:
    return data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS


def _foreign(data: bytes, path: Path) -> Message:
    if _is_heic(data):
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
