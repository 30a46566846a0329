"""Unofficial print-and-play generator for the tile game Rot & Schwarz.

The names in `__all__` are the public API. Every other module may change.
"""

from rsprint.version import VERSION

TYPE_CHECKING = False  # importing typing takes time, in which Ctrl+C is not yet caught
if TYPE_CHECKING:
    from rsprint.errors import InputError, NoSolutionError, OutputError, RsprintError
    from rsprint.kit.api import check, generate, make, render, solve, standings, tasks, tournament

__version__ = VERSION
__all__ = [
    "InputError",
    "NoSolutionError",
    "OutputError",
    "RsprintError",
    "__version__",
    "check",
    "generate",
    "make",
    "render",
    "solve",
    "standings",
    "tasks",
    "tournament",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `rsprint --help` does not wait for the whole program.
    if name not in __all__:
        raise AttributeError(f"module 'rsprint' has no attribute {name!r}")
    from importlib import import_module

    module = "rsprint.errors" if name.endswith("Error") else "rsprint.kit.api"
    return getattr(import_module(module), name)


def __dir__() -> list[str]:
    return __all__
