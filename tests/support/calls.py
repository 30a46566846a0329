"""Calls the studio's routes as its page does, with no server between."""

import json
from io import BytesIO
from urllib.parse import quote
from zipfile import ZipFile

from PIL import Image

from rsprint.studio.browser.backend import Backend


def png(colour="teal"):
    Image.new("RGB", (600, 600), colour).save(file := BytesIO(), "png")
    return file.getvalue()


class Caller:
    """It keeps the open job from one answer to the next, and saves only when asked to."""

    def __init__(self, folder, files=()):
        self.backend, self.view = Backend(str(folder), dict(files)), ""
        self.folder = self.backend.stored.draft.root

    def __call__(self, method, path, body=b""):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        url = f"api/{path}{'&' if '?' in path else '?'}view={quote(self.view)}"
        reply = self.backend.answer(method, url, data, lambda: True, lambda _: None)
        assert reply.status != 500, reply.body
        if reply.media_type != "application/json":
            return reply.body
        answer = json.loads(reply.body)
        self.view = answer.get("view", self.view)
        return answer

    def open(self, view):
        self.view = view
        return self("GET", "state")

    def start(self, starter, **values):
        self("POST", f"jobs?starter={starter}")
        return self.change(**values)["view"]

    def change(self, query="", **values):
        """Two underscores stand for the dot in a key."""
        values = {key.replace("__", "."): value for key, value in values.items()}
        return self("PATCH", f"state?{query}", {"values": values})

    def names(self):
        return [job["name"] for job in self("GET", "jobs")["jobs"]]

    def download(self, *parts):
        """The PDF files of the open job."""
        answer = self("POST", "builds", {"parts": parts, "formats": ["pdf"]})
        assert "faults" not in answer, answer
        with ZipFile(BytesIO(self("GET", f"builds/{answer['build']}/zip"))) as archive:
            return {
                name: archive.read(name) for name in archive.namelist() if name.endswith(".pdf")
            }

    def play_round(self, index):
        for table, seats in enumerate(self("GET", "points")["rounds"][index]):
            points = {seat["name"]: str(10 + place) for place, seat in enumerate(seats)}
            assert "faults" not in self(
                "PUT", "points", {"round": index, "table": table, "points": points}
            )
