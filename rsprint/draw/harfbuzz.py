"""Keeps reportlab from loading HarfBuzz, which costs every start about 12 ms for nothing."""

import sys

_NAME = "uharfbuzz"


def hold_back() -> None:
    """Only for a process of our own: a program around us may want reportlab to shape its text."""
    sys.modules.setdefault(_NAME, None)  # type: ignore[arg-type]


def release() -> None:
    if sys.modules.get(_NAME, True) is None:
        sys.modules.pop(_NAME, None)
