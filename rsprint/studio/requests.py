"""What all routes share: the session, bodies within their limits, and errors as answers."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rsprint import limits
from rsprint.errors import RsprintError, Where, refusal
from rsprint.inputs.bundled import language_for
from rsprint.messages import Message
from rsprint.studio.draft import Draft
from rsprint.studio.failures import NotFoundError, found, own_failure
from rsprint.studio.jobs import Jobs
from rsprint.studio.words import StudioVoice, remarks

T = TypeVar("T")


class _BadBodyError(RsprintError):
    """The page never sends such a request."""


_STATUS: dict[type[RsprintError], int] = {_BadBodyError: 400, NotFoundError: 404}


class Call(NamedTuple):
    draft: Draft
    jobs: Jobs
    values: dict[str, Any]  # from the path and the query
    body: bytes
    language: str  # the page's, which need not be the kit's

    def value(self, name: str) -> Any:
        return found(self.values, name)

    def json(self, model: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=model)
        except (msgspec.DecodeError, RecursionError) as error:
            raise _BadBodyError(Message("cannot read the request: {cause}", cause=error)) from None


def route(
    method: str, path: str, answer: Callable[[Call], Any], most: int = limits.FILE_BYTES
) -> Route:
    """`answer` runs in a thread, and gives a response or what goes into one as JSON."""

    async def endpoint(request: Request) -> Response:
        state, values = request.app.state, {**request.query_params, **request.path_params}
        try:
            call = Call(
                state.draft, state.jobs, values, await _body(request, most), _language(request)
            )
            result = await run_in_threadpool(answer, call)
        except RsprintError as error:
            return _json(request, faults_of(error), _STATUS.get(type(error), 422))
        return result if isinstance(result, Response) else _json(request, result, 200)

    return Route(path, endpoint, methods=[method])


def server_error(request: Request, error: Exception) -> Response:
    """Starlette then raises the error again, and its traceback goes to the terminal."""
    return _json(request, faults_of(own_failure(error)), 500)


def faults_of(error: RsprintError) -> dict[str, Any]:
    return {"faults": remarks(error.faults)}


def _language(request: Request) -> str:
    return language_for(*request.query_params.get("language", "").split(","))


def _json(request: Request, answer: Any, status: int) -> Response:
    return JSONResponse(StudioVoice(_language(request)).throughout(answer), status)


async def _body(request: Request, most: int) -> bytes:
    message = Message("that is larger than the limit of {most:,} kB", most=most // 1000)
    if int(request.headers.get("content-length", 0)) > most:
        raise refusal(Where(), message)
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > most:
            raise refusal(Where(), message)
    return bytes(body)


def download(name: str, data: bytes) -> Response:
    """Without a name, the page's link gives one."""
    disposition = "attachment" + (f'; filename="{quote(name.rpartition("/")[2])}"' if name else "")
    return Response(data, 200, {"Content-Disposition": disposition}, "application/octet-stream")
