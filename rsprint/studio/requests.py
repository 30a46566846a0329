"""What all routes share: the session, bodies within their limits, and errors as answers."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rsprint import limits
from rsprint.errors import InputError, Problem, RsprintError, Where
from rsprint.studio.draft import Draft
from rsprint.studio.jobs import Jobs
from rsprint.studio.making import remark
from rsprint.studio.words import in_language

T = TypeVar("T")


class Call(NamedTuple):
    draft: Draft
    jobs: Jobs
    values: dict[str, Any]  # from the path and the query
    body: bytes

    @property
    def language(self) -> str:
        """The page's, which need not be the kit's."""
        return str(self.values.get("language", "en"))

    def json(self, model: type[T]) -> T:
        return msgspec.json.decode(self.body, type=model)


def route(
    method: str, path: str, answer: Callable[[Call], Any], most: int = limits.FILE_BYTES
) -> Route:
    """`answer` runs in a thread, and gives a response or what goes into one as JSON."""

    async def endpoint(request: Request) -> Response:
        values = {**request.query_params, **request.path_params}
        call, status = Call(request.app.state.draft, request.app.state.jobs, values, b""), 200
        try:
            found = await run_in_threadpool(answer, call._replace(body=await _body(request, most)))
        except RsprintError as error:
            found, status = faults_of(error), 422
        except (msgspec.DecodeError, RecursionError) as error:
            found, status = faults_of(RsprintError(str(error))), 400
        except LookupError:
            found, status = faults_of(RsprintError("that is no longer here: try again")), 404
        if isinstance(found, Response):
            return found
        return JSONResponse(in_language(found, call.language), status)

    return Route(path, endpoint, methods=[method])


def faults_of(error: RsprintError) -> dict[str, Any]:
    lines = (Problem(Where(), line) for line in str(error).split("\n"))
    return {"faults": list(map(remark, error.problems if isinstance(error, InputError) else lines))}


async def _body(request: Request, most: int) -> bytes:
    message = f"that is larger than the limit of {most // 1000:,} kB"
    if int(request.headers.get("content-length", 0)) > most:
        raise InputError([Problem(Where(), message)])
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > most:
            raise InputError([Problem(Where(), message)])
    return bytes(body)
