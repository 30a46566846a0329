"""The static site, on a plain server, under a path of its own."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

from tools.website.__main__ import write
from tools.website.building import site_files


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """.ci/run names the one that `make.py site` has written."""
    if not (folder := os.environ.get("RSPRINT_SITE")):
        write(site_files(), folder := tmp_path_factory.mktemp("site"))
    return Path(folder)


class Host(ThreadingHTTPServer):
    """Notes each request's line and headers."""

    def __init__(self, top):
        self.asked = asked = []
        self.flowing = flowing = Event()  # without it, answers stall after their headers
        flowing.set()

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, *_):
                asked.append((self.command, self.path, self.headers))

            def end_headers(self):
                self.send_header("Vary", "Origin")  # as many hosts do
                super().end_headers()
                flowing.wait()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), partial(Handler, directory=top))
        self.folder = top / "games/tiles"
        self.address = f"http://127.0.0.1:{self.server_port}/games/tiles/"
        Thread(target=self.serve_forever, daemon=True).start()

    def files_asked(self):
        names = (path.removeprefix("/games/tiles/") or "index.html" for _, path, _ in self.asked)
        return [self.folder / name for name in names]

    def stop(self):
        self.flowing.set()
        self.shutdown()
        self.server_close()


@pytest.fixture
def other_host(tmp_path_factory):
    yield (host := Host(tmp_path_factory.mktemp("other")))
    host.stop()


@pytest.fixture
def site(built, tmp_path_factory):
    """It fails the test if it is asked for anything but its files, or is sent a cookie."""
    host = Host(tmp_path_factory.mktemp("host"))
    shutil.copytree(built, host.folder)
    yield host
    host.stop()
    assert {method for method, _, _ in host.asked} == {"GET"}
    assert [path for _, path, headers in host.asked if "?" in path or "Cookie" in headers] == []
    assert [path for path in host.files_asked() if "api" in path.parts] == []
