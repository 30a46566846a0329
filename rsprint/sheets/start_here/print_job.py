"""Defines a print job: one file, and how it is to be printed."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from rsprint.draw.scene import Duplex


class PageRange(NamedTuple):
    """The title and the first and last page, from 1, of one document in a print job."""

    title: str
    first: int
    last: int


class PrintJob(NamedTuple):
    file: str
    stock: str
    pages: int
    copies: int
    holds: Sequence[PageRange]
    flip: Duplex = None
    backs_of: str = ""  # the file on whose sheets this one is printed
    has_blank_pages: bool = False

    @property
    def sides(self) -> int:
        return 2 if self.flip else 1

    @property
    def sheets(self) -> int:
        return self.copies * math.ceil(self.pages / self.sides)

    def as_data(self) -> dict[str, Any]:
        """Return the entry that --json prints for this print job."""
        keys = "file", "stock", "sides", "pages", "copies", "sheets"
        data = {key: getattr(self, key) for key in keys}
        return data | ({"backs_of": self.backs_of} if self.backs_of else {})
