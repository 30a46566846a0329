"""Serves the studio over HTTP, on the loopback address only."""

import secrets
import socket
from contextlib import ExitStack
from pathlib import Path

import uvicorn
from starlette import routing
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from rsprint.draw.text.fonts import bundled_typeface
from rsprint.errors import OutputError, RsprintError, cause_of
from rsprint.inputs.bundled import bundled_languages
from rsprint.messages import Message
from rsprint.studio.calls.builds import Builds
from rsprint.studio.calls.failures import found, internal_error
from rsprint.studio.calls.requests import Call, Reply, Route, refused, routed
from rsprint.studio.calls.words import labels
from rsprint.studio.editors.pictures import LASTING
from rsprint.studio.project.draft import Draft
from rsprint.studio.project.journal import claimed
from rsprint.studio.transport import routes
from rsprint.studio.transport.guard import Guard
from rsprint.studio.transport.turns import Turns

_LOOPBACK = "127.0.0.1"
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
_PAGE = Path(__file__).parent.parent / "page"
# Stated here, since the system's own record of types is often wrong on Windows.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Studio:
    """The studio's HTTP server.

    It listens once created, so its address works at once.
    """

    def __init__(self, config: Path, port: int, journals: Path) -> None:
        """Open the project and start listening.

        `journals` is the folder for unsaved work.
        """
        for language in bundled_languages():
            labels(language)  # so that an error in a language's file stops the start
        self._socket = _listening(port)
        self.port: int = self._socket.getsockname()[1]
        secret = secrets.token_urlsafe(16)
        self.address = f"http://{_LOOPBACK}:{self.port}/{secret}/"
        self._held = ExitStack()
        journals = self._held.enter_context(claimed(config, journals))
        self._draft, self._builds, self._turns = Draft(config, journals), Builds(), Turns()
        self._routes = [
            Route("POST", "api/turn", self._turns.take),
            Route("GET", "api/turn", self._turns.renew),
            Route("POST", "api/turn/end", self._turns.release),
            *_ROUTES,
        ]
        endpoint = routing.Route(f"/{secret}/{{path:path}}", self._endpoint, methods=_METHODS)
        app = Starlette(routes=[endpoint], exception_handlers={500: self._server_error})
        options = uvicorn.Config(
            Guard(app, self.port, secret),
            lifespan="off",
            ws="none",
            log_level="error",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        self.server = uvicorn.Server(options)

    def serve(self) -> None:
        """Serve requests until Ctrl+C is pressed."""
        with self._held:
            self.server.run([self._socket])

    async def _endpoint(self, request: Request) -> Response:
        call = self._call(request)
        try:
            route, call = routed(self._routes, request.method, request.path_params["path"], call)
            call = call._replace(body=await _body(request, route))
            if route.needs_turn:
                self._turns.check(call)
            return _response(await run_in_threadpool(route.reply_to, call))
        except RsprintError as error:
            return _response(refused(error, call.language))

    def _server_error(self, request: Request, error: Exception) -> Response:
        """Return a 500 response for an unexpected exception, which Starlette then logs."""
        reply = refused(internal_error(error), self._call(request).language)
        return _response(reply._replace(status=500))

    def _call(self, request: Request) -> Call:
        return Call(self._draft, self._builds, dict(request.query_params))


async def _body(request: Request, route: Route) -> bytes:
    """Read a request's body, and raise InputError as soon as it exceeds the route's limit."""
    if int(request.headers.get("content-length", 0)) > route.most:
        raise route.too_much()
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > route.most:
            raise route.too_much()
    return bytes(body)


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers, reply.media_type)


def _page_file(call: Call) -> Reply:
    path = found({path.name: path for path in _PAGE.iterdir()}, call.value("name") or "index.html")
    return Reply(path.read_bytes(), found(_TYPES, path.suffix))


def _font(call: Call) -> Reply:
    font = found(bundled_typeface()._asdict(), call.value("weight"))
    return Reply(font.file.data, "font/ttf", LASTING)


_ROUTES = [
    *routes.ROUTES,
    Route("GET", "fonts/{weight}.ttf", _font),
    Route("GET", "{name:path}", _page_file),
]


def _listening(port: int) -> socket.socket:
    """Return a socket that listens on the given port, or on a free one if that is busy."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        if port:
            return _listening(0)
        message = Message(
            "the studio cannot listen on this machine: {cause}", cause=cause_of(error)
        )
        raise OutputError(message) from None
    # Small answers would otherwise wait some 40 ms to be bundled with more.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
