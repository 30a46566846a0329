"""Text as the user typed it."""

import re
from functools import lru_cache
from typing import Self

from rsprint.errors import Where
from rsprint.inputs.letters import plain_text


class Typed(str):
    """Text as the user typed it, which remembers where."""

    where = Where()

    def at(self, where: Where) -> Self:
        self.where = where
        return self


@lru_cache(maxsize=1024)
def key_form(text: str) -> str:
    """One spelling for keys and choices that differ in case, dashes or `color`."""
    return re.sub(r"[-_ –]+", "_", plain_text(text).strip().lower()).replace("color", "colour")
