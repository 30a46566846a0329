"""Reads a PNG or JPEG file, and gives its pixels upright and in sRGB at the size that is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rsprint import limits
from rsprint.inputs.files import path_from, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import Typed
from rsprint.messages import Message, Setting, concerning

if TYPE_CHECKING:
    from PIL.Image import Image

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

    def pixels(self, width: int, height: int, *, crop: bool = False) -> Image:
        """RGB on white, without metadata. `crop` cuts it to the proportions asked for."""
        from rsprint.inputs.pictures.pixels import decoded

        return decoded(self.data, width, height, crop=crop).image


def load_picture(reference: Typed, key: Setting | str, findings: Findings) -> Picture | None:
    """`key` names the file, and leads the messages about it."""
    from rsprint.inputs.pictures.pixels import DAMAGE, decoded, opened

    where = reference.where
    path = path_from(reference, where)

    def fault(message: Message) -> None:
        findings.fault(where, concerning(key, message))

    data = read_bytes(path, limits.PICTURE_BYTES, where, findings)
    if data is None:
        return None
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        fault(
            Message(
                "{path} is a HEIC photo, which rsprint cannot read: "
                "export it as JPEG from your photo app, or set the camera to 'Most Compatible'",
                path=path,
            )
        )
        return None
    try:
        file = opened(data)
        width, height = file.size
        most = limits.PHOTO_PIXELS if file.format == "JPEG" else limits.PICTURE_PIXELS
        if width * height > most:
            fault(
                Message(
                    "{path} is past the limit of {most} megapixels: scale it down",
                    path=path,
                    most=most // 10**6,
                )
            )
            return None
        trial = decoded(data, 1, 1)
    except DAMAGE:
        fault(Message("cannot read {path}: save it as PNG or JPEG", path=path))
        return None
    if trial.bad_profile:
        message = Message(
            "the colour profile of {path} cannot be used: "
            "if its colours look wrong, save it as sRGB",
            path=path,
        )
        findings.note(where, concerning(key, message))
    return Picture(data, *((height, width) if trial.sideways else (width, height)), reference)
