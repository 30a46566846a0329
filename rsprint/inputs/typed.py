"""A string type that remembers its origin, and the normalisation of keys."""

import re
from typing import Self

from rsprint.errors import Where
from rsprint.inputs.letters import plain_text


class Typed(str):
    """A string from the user's input that remembers the file and line it came from."""

    where = Where()

    def at(self, where: Where) -> Self:
        self.where = where
        return self


def key_form(text: str) -> str:
    """Normalise a key or choice: lower case, underscores as separators, and "colour"."""
    return re.sub(r"[-_ –]+", "_", plain_text(text).strip().lower()).replace("color", "colour")
