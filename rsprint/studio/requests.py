"""What all routes share: calls and replies, whether they come over a socket or from a worker."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import msgspec

from rsprint import limits
from rsprint.errors import InputError, RsprintError, Where, refusal
from rsprint.inputs.bundled import language_for
from rsprint.messages import Message
from rsprint.studio.draft import Draft
from rsprint.studio.failures import NotFoundError, found
from rsprint.studio.jobs import Jobs
from rsprint.studio.words import StudioVoice, remarks

T = TypeVar("T")

_PATTERNS = {"": "[^/]+", ":int": r"[0-9]{1,9}", ":path": ".*"}


class _BadBodyError(RsprintError):
    """The page never sends such a request."""


_STATUS: dict[type[RsprintError], int] = {_BadBodyError: 400, NotFoundError: 404}


class Call(NamedTuple):
    draft: Draft
    jobs: Jobs
    values: dict[str, Any]  # from the path and the query
    body: bytes = b""

    @property
    def language(self) -> str:
        """The page's, which need not be the kit's."""
        return language_for(*self.values.get("language", "").split(","))

    def value(self, name: str) -> Any:
        return found(self.values, name)

    def json(self, model: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=model)
        except (msgspec.DecodeError, RecursionError) as error:
            raise _BadBodyError(Message("cannot read the request: {cause}", cause=error)) from None


class Reply(NamedTuple):
    body: bytes
    media_type: str
    headers: Mapping[str, str] = MappingProxyType({})
    status: int = 200


class Route(NamedTuple):
    method: str
    path: str  # with blanks such as {name}, {job:int} or {name:path}
    answer: Callable[[Call], Any]  # gives a reply, or what goes into one as JSON
    most: int = limits.FILE_BYTES  # in the request's body

    def values_in(self, path: str) -> dict[str, Any] | None:
        """What stands in the blanks. None if it is another route's path."""
        if not (match := _pattern(self.path).fullmatch(path)):
            return None
        values = match.groupdict().items()
        return {name: int(text) if f"{name}:int" in self.path else text for name, text in values}

    def too_much(self) -> InputError:
        message = Message("that is larger than the limit of {most:,} kB", most=self.most // 1000)
        return refusal(Where(), message)

    def reply_to(self, call: Call) -> Reply:
        """Raises RsprintError, for `refused` to word."""
        if len(call.body) > self.most:
            raise self.too_much()
        result = self.answer(call)
        return result if isinstance(result, Reply) else as_json(result, call.language)


@lru_cache(maxsize=128)
def _pattern(path: str) -> re.Pattern[str]:
    def group(blank: re.Match[str]) -> str:
        return f"(?P<{blank[1]}>{_PATTERNS[blank[2] or '']})"

    return re.compile(re.sub(r"\{(\w+)(:\w+)?\}", group, path.replace(".", r"\.")))


def routed(routes: Iterable[Route], method: str, path: str, call: Call) -> tuple[Route, Call]:
    """The route that answers, and the call with the values in its path."""
    for route in routes:
        if route.method == method and (values := route.values_in(path)) is not None:
            return route, call._replace(values=call.values | values)
    raise NotFoundError


def refused(error: RsprintError, language: str) -> Reply:
    return as_json(faults_of(error), language)._replace(status=_STATUS.get(type(error), 422))


def faults_of(error: RsprintError) -> dict[str, Any]:
    return {"faults": remarks(error.faults)}


def as_json(answer: Any, language: str) -> Reply:
    return Reply(json.dumps(StudioVoice(language).throughout(answer)).encode(), "application/json")


def download(name: str, data: bytes) -> Reply:
    """Without a name, the page's link gives one."""
    disposition = "attachment" + (f'; filename="{quote(name.rpartition("/")[2])}"' if name else "")
    return Reply(data, "application/octet-stream", {"Content-Disposition": disposition})
