"""What makes a kit someone's own: title, dedication and picture."""

from typing import NamedTuple

from rsprint.settings.findings import Findings
from rsprint.settings.model import Settings
from rsprint.settings.picture import Picture, load_picture


class Gift(NamedTuple):
    title: str = ""
    dedication: str = ""
    picture: Picture | None = None


def load_gift(settings: Settings, findings: Findings) -> Gift:
    picture = load_picture(settings.picture, "picture", findings) if settings.picture else None
    return Gift(settings.title, settings.dedication, picture)
