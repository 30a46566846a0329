"""The cards from which the studio's first page starts a new job.

Every kind of job gets one, with or without an entry here.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.kinds import KINDS
from rsprint.kit.packs import PACKS

Group = Literal["packs", "parts", "machines", "more"]


class Starter(NamedTuple):
    kind: str
    group: Group
    values: Mapping[str, Plain] = MappingProxyType({})  # that the job starts with


# Each kind's colour, and its icon as an SVG path in a square of 32.
_LOOKS = {
    "game": ("#c81e2d", "M2 16 16 7l14 9-14 9zM9 16h.1M23 16h.1M16 12h.1M16 20h.1"),
    "present": (
        "#b0307f",
        "M4 11h24v6H4zM6 17v11h20V17M16 11v17M16 11C9 11 8 3 12 4s4 7 4 7 0-6 4-7 3 7-4 7",
    ),
    "class": ("#3d56b8", "M2 12l14-7 14 7-14 7zM8 15v8q8 6 16 0v-8M30 12v9"),
    "club": ("#7a45ad", "M9 5h14v8a7 7 0 0 1-14 0zM9 8H4q0 7 6 8M23 8h5q0 7-6 8M16 20v7M10 27h12"),
    "book": ("#176fad", "M16 9C12 6 8 6 3 7v17c5-1 9-1 13 2 4-3 8-3 13-2V7c-5-1-9-1-13 2v17"),
    "worksheets": ("#1c7f3e", "m5 27 2-8L22 4l6 6-15 15zM7 19l6 6M19 7l6 6"),
    "scores": ("#b35a00", "M6 4h20v24H6zM6 11h20M6 17h20M6 23h20M13 4v24"),
    "standings": ("#7a45ad", "M3 27h26M12 27V8h8v19M4 27V15h8M20 19h8v8"),
}
_USUAL_LOOK = "#0b7a77", "M6 6h8v8H6zM18 6h8v8h-8zM6 18h8v8H6zM22 18v8M18 22h8"

_FEATURED = {
    **{name: Starter(name, "packs") for name in PACKS},
    **{name: Starter(name, "parts") for name in ("book", "worksheets", "scores", "standings")},
    **{
        cutter: Starter("tiles", "machines", {"tiles.cutter": cutter})
        for cutter in ("laser", "silhouette", "cricut")
    },
    "models": Starter("models", "machines"),
}
STARTERS = _FEATURED | {kind: Starter(kind, "more") for kind in KINDS if kind not in _FEATURED}


def starters() -> list[dict[str, Any]]:
    """Return the name, group, description, colour and icon of each card that starts a job."""
    return [
        {
            "name": name,
            "kind": starter.kind,
            "group": starter.group,
            "about": KINDS[starter.kind].about,
        }
        | dict(zip(("colour", "icon"), _LOOKS.get(starter.kind, _USUAL_LOOK), strict=True))
        for name, starter in STARTERS.items()
    ]
