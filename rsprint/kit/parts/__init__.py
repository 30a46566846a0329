"""The parts of the kit. A new one is a module here, and a line below."""

from importlib import import_module
from typing import Any

from rsprint.kit.part import Part

_MODULES = (
    "tiles",
    "starter",
    "tangram",
    "book",
    "triangles",
    "scores",
    "rules",
    "box",
    "worksheets",
    "tournament",
    "models",
    "calibrate",
)

PARTS: dict[str, Part[Any]] = {
    part.name: part for part in (import_module(f"{__name__}.{name}").PART for name in _MODULES)
}


def parts_of_kit() -> list[str]:
    return [name for name, part in PARTS.items() if part.in_kit != "no"]
