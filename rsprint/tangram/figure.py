"""A named shape, and the small details that make it a picture."""

from typing import NamedTuple

from rsprint.messages import ByFrontEnd
from rsprint.tangram.details import Detail
from rsprint.tangram.shape import Shape


class Figure(NamedTuple):
    id: str
    name: str
    shape: Shape
    kind: str = ""
    turn: float = 0
    details: tuple[Detail, ...] = ()

    @property
    def in_messages(self) -> ByFrontEnd:
        return ByFrontEnd(self.id, self.name)
