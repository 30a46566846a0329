"""The request, reply and route types, which work over HTTP and inside a web worker alike."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import msgspec

from rsprint import limits
from rsprint.errors import InputError, RsprintError, Where, input_error
from rsprint.inputs.bundled import language_for
from rsprint.messages import Message
from rsprint.studio.calls.builds import Builds
from rsprint.studio.calls.failures import NotFoundError, OtherJobsError, RequestError, found
from rsprint.studio.calls.words import StudioFormatter, remarks
from rsprint.studio.project.draft import Draft, Files
from rsprint.studio.project.jobs import PRINTER, Job
from rsprint.studio.project.references import References

T = TypeVar("T")

_PATTERNS = {"": "[^/]+", ":int": r"[0-9]{1,9}", ":path": ".*"}


class Call(NamedTuple):
    draft: Draft
    builds: Builds
    values: dict[str, Any]  # from the path and the query
    body: bytes = b""

    @property
    def language(self) -> str:
        """Return the language of the requesting page, which may differ from the kit's."""
        return language_for(*self.values.get("language", "").split(","))

    @property
    def view(self) -> str:
        """Return the id of the job that the page has open, or "" on the list of all jobs."""
        return str(self.values.get("view", ""))

    @property
    def job(self) -> Job:
        """Return the job that the page has open, or the shared printer settings if none is open."""
        if not (job := Job(self.draft, self.view or PRINTER)).exists:
            raise NotFoundError
        return job

    @property
    def answer_about_others(self) -> str:
        """Return the user's answer on changing other jobs: "change", "keep", or "" if none."""
        return str(self.values.get("others", ""))

    def ask_about_others(self, name: str, *, can_copy: bool = False) -> list[Job]:
        """Return the other jobs that use a file, raising OtherJobsError until the user agrees."""
        others = [job for job in References(self.draft).users_of(name) if job.id != self.view]
        if others and not self.answer_about_others:
            raise OtherJobsError([job.name for job in others], can_copy=can_copy)
        return others

    def change(self, files: Files, *, typed_into: str = "") -> None:
        """Replace or delete project files, as one undoable step that belongs to the open job."""
        self.draft.change(files, self.view, typed_into=typed_into)

    def value(self, name: str) -> Any:
        return found(self.values, name)

    def json(self, model: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=model)
        except (msgspec.DecodeError, RecursionError) as error:
            raise RequestError(Message("cannot read the request: {cause}", cause=error)) from None


class Reply(NamedTuple):
    body: bytes
    media_type: str
    headers: Mapping[str, str] = MappingProxyType({})
    status: int = 200


class Route(NamedTuple):
    method: str
    path: str  # with parameters such as {name}, {build:int} or {name:path}
    answer: Callable[[Call], Any]  # returns a Reply, or data to send as JSON
    most: int = limits.FILE_BYTES  # the most bytes in the request's body
    needs_turn: bool = False  # whether only the tab that edits the project may call it

    def values_in(self, path: str) -> dict[str, Any] | None:
        """Return the route's parameters parsed from a path, or None if the path does not match."""
        if not (match := _pattern(self.path).fullmatch(path)):
            return None
        values = match.groupdict().items()
        return {name: int(text) if f"{name}:int" in self.path else text for name, text in values}

    def too_much(self) -> InputError:
        message = Message("that is larger than the limit of {most:,} kB", most=self.most // 1000)
        return input_error(Where(), message)

    def reply_to(self, call: Call) -> Reply:
        """Call the route's handler and return its reply.

        Raises RsprintError if it is refused.
        """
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
    """Return the route that matches a request, and the call with the path's parameters added."""
    for route in routes:
        if route.method == method and (values := route.values_in(path)) is not None:
            return route, call._replace(values=call.values | values)
    raise NotFoundError


def refused(error: RsprintError, language: str) -> Reply:
    if isinstance(error, RequestError):
        answer = faults_of(error) | error.details
        return as_json(answer, language)._replace(status=error.http_status)
    return as_json(faults_of(error), language)._replace(status=422)


def faults_of(error: RsprintError) -> dict[str, Any]:
    return {"faults": remarks(error.problems)}


def as_json(answer: Any, language: str) -> Reply:
    return Reply(
        json.dumps(StudioFormatter(language).format_all(answer)).encode(), "application/json"
    )


def download(name: str, data: bytes) -> Reply:
    """Return a reply that makes the browser save the data as a file.

    If the name is empty, the page's link supplies one.
    """
    disposition = "attachment" + (f'; filename="{quote(name.rpartition("/")[2])}"' if name else "")
    return Reply(data, "application/octet-stream", {"Content-Disposition": disposition})
