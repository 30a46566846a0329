"""Chooses file names that are valid on every system and not yet in use."""

import os
import re
from collections.abc import Callable, Iterable
from itertools import count

from rsprint.inputs.letters import plain_text

_LONGEST_STEM = 60
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)  # on Windows


def free_file_name(
    taken: Iterable[str],
    stem: str,
    ending: str,
    *,
    joint: str = "-",
    is_allowed: Callable[[str], bool] = bool,
) -> str:
    """Return the first unused file name, adding a number after the stem if necessary.

    Names that differ in case alone count as one, as they do on Windows and macOS.
    """
    folded = set(map(str.casefold, taken))
    stems = (f"{stem}{joint}{number}" if number > 1 else stem for number in count(1))
    free = (each for each in stems if (each + ending).casefold() not in folded)
    return next(each for each in free if is_allowed(each) and not _DEVICE.fullmatch(each)) + ending


def safe_parts(preferred: str) -> tuple[str, str]:
    """Return a file name's stem and extension, reduced to letters, digits and dashes."""
    stem, ending = os.path.splitext(plain_text(preferred).replace("\\", "/").rpartition("/")[2])
    stem = re.sub(r"\W+", "-", stem).strip("-")[:_LONGEST_STEM] or "file"
    return stem, "." + (re.sub(r"\W", "", ending)[:8].lower() or "bin")


def safe_job_name(preferred: str) -> str:
    """Return a job's name without characters that file names may not have.

    It may be empty.
    """
    printable = "".join(filter(str.isprintable, " ".join(plain_text(preferred).split())))
    name = re.sub(r'[\\/:*?"<>|]+', "-", printable)[:_LONGEST_STEM].strip(" .-~")
    return name.replace(".", "-") if _DEVICE.fullmatch(name) else name
