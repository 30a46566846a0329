"""Answers the page's requests inside a web worker, using the same routes as the server."""

import sys
import time
import traceback
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote

from rsprint import limits
from rsprint.errors import RsprintError
from rsprint.inputs.pictures import picture
from rsprint.studio.browser import archive, pictures
from rsprint.studio.browser.storage import StoredProject
from rsprint.studio.browser.waiting import LateLibraries, Needed
from rsprint.studio.calls.builds import Build, Builds
from rsprint.studio.calls.failures import internal_error
from rsprint.studio.calls.requests import Call, Reply, Route, as_json, refused, routed
from rsprint.studio.editors import previews
from rsprint.studio.transport import routes

_ROUTES = [
    Route("POST", "api/files", archive.upload, limits.UPLOAD_BYTES),
    *routes.ROUTES,
    Route("GET", "api/project", archive.packed),
    Route("PUT", "api/project", archive.unpack, limits.UPLOADS_BYTES),
]
_BETWEEN_LOOKS = 0.04  # seconds


class _BuildsInTurn(Builds):
    """Runs each build at once on the calling thread, checking regularly for cancellation."""

    KEPT = 8  # a phone has little memory

    def __init__(self) -> None:
        super().__init__()
        self.is_wanted: Callable[[], bool] = lambda: True
        self.tell: Callable[[dict[str, Any]], None] = lambda _: None

    def _launch(self, build: Build, work: Callable[[Build], dict[str, Any]]) -> None:
        looked = told = time.monotonic()

        def look_up() -> None:
            nonlocal looked, told
            if (now := time.monotonic()) - looked > _BETWEEN_LOOKS:
                looked = now
                if not self.is_wanted():
                    build.cancelled.set()
            if now - told > previews.PATIENCE:
                told = now
                self.tell(previews.progress_of(build))

        build.on_step = look_up
        build.run(work)


class Backend:
    def __init__(self, folder: str, files: Mapping[str, bytes]) -> None:
        self._folder, self._builds = Path(folder), _BuildsInTurn()
        self.stored = StoredProject(self._folder, files)

    def reopen(self, files: Mapping[str, bytes]) -> None:
        """Reload the project from the files that another tab has stored."""
        before, self.stored = self.stored.draft, StoredProject(self._folder, files)
        self.stored.draft.version = before.version + 1
        self.stored.draft.files_version = before.files_version + 1

    def answer(
        self,
        method: str,
        url: str,
        body: bytes,
        is_wanted: Callable[[], bool],
        tell: Callable[[str], None],
    ) -> Reply | Needed:
        """Route one request and return its reply, or the library or picture that it needs first.

        A build calls `is_wanted` to see whether to go on, and `tell` with its progress as JSON.
        """
        path, _, query = url.partition("?")
        call = Call(self.stored.draft, self._builds, dict(parse_qsl(query, True)), body)
        language = call.language
        self._builds.is_wanted = is_wanted
        self._builds.tell = lambda progress: tell(as_json(progress, language).body.decode())
        try:
            route, call = routed(_ROUTES, method, unquote(path), call)
            return route.reply_to(call)
        except Needed as needed:
            return needed
        except RsprintError as error:
            return refused(error, language)
        except Exception as error:
            traceback.print_exc()  # for the browser's console
            return refused(internal_error(error), language)._replace(status=500)


def prepare(late_modules: Collection[str]) -> None:
    """Set up picture decoding and on-demand libraries for the browser.

    Call it once, before the first backend is created.
    """
    picture.DECODER = pictures.__name__
    sys.meta_path.append(LateLibraries(late_modules))
