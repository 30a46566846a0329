"""The name of a file that lists the entrants, as a value of the settings."""

import re
from typing import Annotated

from rsprint.settings.values import Spelling, Typed

SUFFIXES = ("csv", "tsv", "txt", "xlsx", "ods")


def looks_like_file(text: str) -> bool:
    return re.fullmatch(r".*\.[A-Za-z]{3,7}", text) is not None


def parse_list_name(text: str) -> Typed:
    if not text.lower().endswith(tuple(f".{suffix}" for suffix in SUFFIXES)):
        raise ValueError(f"save the list as one of .{', .'.join(SUFFIXES)}")
    return Typed(text)


ListName = Annotated[Typed, Spelling(parse_list_name, "FILE")]
