"""What Python must wait for in a browser: a library that is not here yet, or a picture.

Python cannot pause there. So it gives the request up, the worker fetches what was needed, and the
request is made again. Nothing is changed before all that a change needs is at hand.
"""

from collections.abc import Collection, Sequence
from importlib.abc import MetaPathFinder
from types import ModuleType


class Needed(BaseException):
    """No `except Exception` in the library may take it for a fault."""

    def __init__(self, what: str, *details: object) -> None:
        super().__init__(what, *details)
        self.what, self.details = what, details


class LateLibraries(MetaPathFinder):
    """Asked last, and so only for modules that are not installed."""

    def __init__(self, modules: Collection[str]) -> None:
        self._modules = modules

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        if name in self._modules:
            raise Needed("library", name)
