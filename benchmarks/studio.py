"""Times the studio's answer to a change, against the floor of `commands.py`.

One round is what the page asks for: it sends the change, has the part in view laid out, and fetches
that part's first page. The browser's own drawing is not included.
"""

import json
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from commands import FLOOR, compile_rsprint, run

LIMIT = 2  # floors
_CHANGES: list[dict[str, Any]] = [
    {"theme": "light-ink"},
    {"paper": "Letter"},
    {"language": "de"},
    {"players": ["Foxes", "Owls", "Otters"]},
    {"tiles.side": "30mm"},
    {"title": "The Foxes play"},
    {"palette": "black-white"},
]


def main() -> int:
    compile_rsprint()
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rsprint", "studio", "--no-browser"]
        pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, cwd=folder, stdout=pipe, stderr=quiet, text=True) as server:
            try:
                assert server.stdout
                floors, seconds = measure(server.stdout.readline().strip())
            finally:
                server.terminate()
    floor = median(floors)
    for part, times in seconds.items():
        print(f"a change shown in {part:12}{median(times) / floor:6.2f} floors")
    overall = median(time for times in seconds.values() for time in times) / floor
    print(f"the median of all, in floors  {overall:6.2f}   limit {LIMIT}")
    return int(overall > LIMIT)


def measure(address: str) -> tuple[list[float], dict[str, list[float]]]:
    opener = build_opener(ProxyHandler({}))

    def call(method: str, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with opener.open(Request(f"{address}api/{path}", data, method=method)) as response:
            return response.read() if path.endswith(".svg") else json.load(response)

    def shown(change: dict[str, Any], part: str) -> float:
        start = perf_counter()
        call("PATCH", "state", change)
        answer = call("POST", "jobs", {"parts": [part]})
        while not answer.get("done"):
            answer = call("GET", f"jobs/{answer['job']}")
        call("GET", f"jobs/{answer['job']}/pages/{answer['documents'][0]['name']}/0.svg")
        return perf_counter() - start

    parts = [part["name"] for part in call("GET", "form")["parts"] if part["in_kit"] != "no"]
    for part in parts:  # as when the page opens
        shown({}, part)
    floors, seconds = [], {part: list[float]() for part in parts}
    for change in _CHANGES:
        floors.append(run(["-c", FLOOR]).seconds)
        for part in parts:
            seconds[part].append(shown(change, part))
        call("PATCH", "state", dict.fromkeys(change))
    return floors, seconds


if __name__ == "__main__":
    sys.exit(main())
