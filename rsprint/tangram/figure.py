"""A named shape, and the small details that make it a picture."""

from typing import NamedTuple

from rsprint.tangram.details import Detail
from rsprint.tangram.shape import Shape


class Figure(NamedTuple):
    id: str
    name: str
    shape: Shape
    kind: str = ""
    turn: float = 0
    details: tuple[Detail, ...] = ()
