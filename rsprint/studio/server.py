"""Serves the studio, on this machine's loopback address alone."""

import secrets
import socket
from contextlib import ExitStack
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount

from rsprint.draw.text.fonts import bundled_typeface
from rsprint.errors import OutputError, cause_of
from rsprint.messages import Message
from rsprint.studio import routes
from rsprint.studio.draft import Draft
from rsprint.studio.failures import found
from rsprint.studio.guard import Guard
from rsprint.studio.jobs import Jobs
from rsprint.studio.journal import claimed
from rsprint.studio.requests import Call, route, server_error
from rsprint.studio.words import labels

_LOOPBACK = "127.0.0.1"
_PAGE = Path(__file__).parent / "page"
# Stated here, since the system's own record of types is often wrong on Windows.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Studio:
    """The server. It listens from the start, so its address works as soon as it is known."""

    def __init__(self, config: Path, port: int, journals: Path) -> None:
        """`journals` is the folder for copies of unsaved work."""
        labels("en")  # reads every language's file, so that a slip in one stops the start
        self._socket = _listening(port)
        self.port: int = self._socket.getsockname()[1]
        secret = secrets.token_urlsafe(16)
        self.address = f"http://{_LOOPBACK}:{self.port}/{secret}/"
        inside = [
            Mount("/api", routes=routes.ROUTES),
            route("GET", "/fonts/{weight}.ttf", _font),
            route("GET", "/{name:path}", _page_file),
        ]
        app = Starlette(
            routes=[Mount(f"/{secret}", routes=inside)], exception_handlers={500: server_error}
        )
        self._held = ExitStack()
        journals = self._held.enter_context(claimed(config, journals))
        app.state.draft, app.state.jobs = Draft(config, journals), Jobs()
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
        """Answers requests until Ctrl+C."""
        with self._held:
            self.server.run([self._socket])


def _page_file(call: Call) -> Response:
    path = found({path.name: path for path in _PAGE.iterdir()}, call.value("name") or "index.html")
    return Response(path.read_bytes(), media_type=found(_TYPES, path.suffix))


def _font(call: Call) -> Response:
    font = found(bundled_typeface()._asdict(), call.value("weight"))
    return Response(
        font.file.data, media_type="font/ttf", headers={"Cache-Control": "max-age=3600"}
    )


def _listening(port: int) -> socket.socket:
    """A listening socket: on any free port, if this one is busy."""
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
