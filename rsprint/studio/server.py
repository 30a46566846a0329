"""Serves the studio, on this machine's loopback address alone."""

import mimetypes
import secrets
import socket
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from rsprint.draw.fonts import bundled_typeface
from rsprint.errors import OutputError
from rsprint.studio import routes, workshop
from rsprint.studio.draft import Draft
from rsprint.studio.guard import Guard
from rsprint.studio.jobs import Jobs
from rsprint.studio.requests import Call, route

_LOOPBACK = "127.0.0.1"


class Studio:
    """It listens from the start, so its address works as soon as it is known."""

    def __init__(self, config: Path, port: int) -> None:
        self._socket = _listening(port)
        self.port: int = self._socket.getsockname()[1]
        secret = secrets.token_urlsafe(16)
        self.address = f"http://{_LOOPBACK}:{self.port}/{secret}/"
        mimetypes.add_type("text/javascript", ".js")  # Windows may have another type on record
        inside = [
            Mount("/api", routes=[*routes.ROUTES, *workshop.ROUTES]),
            route("GET", "/fonts/{weight}.ttf", _font),
            Mount("/", StaticFiles(directory=Path(__file__).parent / "page", html=True)),
        ]
        app = Starlette(routes=[Mount(f"/{secret}", routes=inside)])
        app.state.draft, app.state.jobs = Draft(config), Jobs()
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
        """Until Ctrl+C."""
        self.server.run([self._socket])


def _font(call: Call) -> Response:
    font = bundled_typeface()._asdict()[call.values["weight"]]
    return Response(
        font.file.data, media_type="font/ttf", headers={"Cache-Control": "max-age=3600"}
    )


def _listening(port: int) -> socket.socket:
    """On any free port, if this one is busy."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        if port:
            return _listening(0)
        raise OutputError(f"the studio cannot listen on this machine: {error.strerror}") from None
    # Small answers would otherwise wait some 40 ms to be bundled with more.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
