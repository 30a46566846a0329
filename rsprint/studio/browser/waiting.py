"""Lets a request in the browser wait for a library or a decoded picture.

Python cannot pause there. So it abandons the request, the worker fetches what was needed, and the
request is made again. A request changes nothing until it has all that it needs.
"""

from collections.abc import Collection, Sequence
from importlib.abc import MetaPathFinder
from types import ModuleType


class Needed(BaseException):
    """Raised when a request needs a library or picture that the worker must fetch first.

    It is a BaseException, so that no `except Exception` catches it.
    """

    def __init__(self, what: str, *details: object) -> None:
        super().__init__(what, *details)
        self.what, self.details = what, details


class LateLibraries(MetaPathFinder):
    """An import hook that raises Needed for a library that has not been downloaded yet."""

    def __init__(self, modules: Collection[str]) -> None:
        self._modules = modules

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        if name in self._modules:
            raise Needed("library", name)
