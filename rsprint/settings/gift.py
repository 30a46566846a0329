"""Loads the title, dedication and picture that personalise a kit."""

from typing import NamedTuple

from rsprint.inputs.findings import Findings
from rsprint.inputs.pictures.picture import Picture, load_picture
from rsprint.messages import Setting
from rsprint.settings.model import Settings


class Gift(NamedTuple):
    title: str = ""
    dedication: str = ""
    picture: Picture | None = None
    crop: int | None = None  # where the lid cuts the picture, from 0 to 100


def load_gift(settings: Settings, findings: Findings) -> Gift:
    picture = (
        load_picture(settings.picture, Setting("picture"), findings) if settings.picture else None
    )
    return Gift(settings.title, settings.dedication, picture, settings.picture_crop)
