"""Times the studio's answer to a change, against the floor of `commands.py`.

One round is what the page asks for: it sends the change, has the job laid out, and fetches its
first page. The browser's own drawing is not included.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

from commands import compile_rsprint, floor_seconds

LIMIT = 2  # floors
KINDS = ["game", "present", "class", "club", "book", "worksheets", "scores", "tiles"]
CHANGES: list[dict[str, Any]] = [
    {"theme": "light-ink"},
    {"paper": "Letter"},
    {"language": "de"},
    {"players": ["Foxes", "Owls", "Otters"]},
    {"tiles.side": "30mm"},
    {"title": "The Foxes play"},
    {"palette": "black-white"},
]


@contextmanager
def running_studio() -> Iterator[str]:
    """Start a studio on an empty project, yield its address, and stop it afterwards."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rsprint", "studio", "--no-browser"]
        pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, cwd=folder, stdout=pipe, stderr=quiet, text=True) as server:
            try:
                assert server.stdout
                yield server.stdout.readline().strip()
            finally:
                server.terminate()


def main() -> int:
    compile_rsprint()
    with running_studio() as address:
        floors = measure(address)
    for kind, each in floors.items():
        print(f"a change shown in {kind:12}{median(each):6.2f} floors   limit {LIMIT}")
    return int(max(map(median, floors.values())) > LIMIT)


def measure(address: str) -> dict[str, list[float]]:
    opener = build_opener(ProxyHandler({}))

    def call(method: str, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with opener.open(Request(f"{address}api/{path}", data, method=method)) as response:
            return response.read() if path.endswith(".svg") else json.load(response)

    def shown(change: dict[str, Any], job: str) -> float:
        start = perf_counter()
        call("PATCH", f"state?view={job}", {"values": change})
        answer = call("POST", f"builds?view={job}", {})
        while not answer.get("done"):
            answer = call("GET", f"builds/{answer['build']}")
        first = next(each for each in answer["documents"] if each["name"] != "start-here")
        call("GET", f"builds/{answer['build']}/pages/{first['name']}/0.svg")
        return perf_counter() - start

    floors = {kind: list[float]() for kind in KINDS}
    for kind in KINDS:
        job = quote(call("POST", f"jobs?starter={kind}")["view"])
        shown({}, job)  # as when it is opened
        for change in CHANGES:
            floor = floor_seconds()
            floors[kind].append(shown(change, job) / floor)
            call("PATCH", f"state?view={job}", {"values": dict.fromkeys(change)})
    return floors


if __name__ == "__main__":
    sys.exit(main())
