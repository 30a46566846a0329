"""Times the site's first preview against the start of an unchanged Pyodide, in turn, in Chromium.

Each run has a fresh browser profile, and takes its files from loopback. The site's time runs from
opening its address until the game's first pages are drawn, with each button clicked as it appears.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tools.website.fetching import pyodide_files

LIMIT = 1.5  # times Pyodide's start
RUNS = 7
_PYODIDE_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
window.milliseconds = performance.now();
</script>"""
_CLICKS = """
const steps = [".page-of[lang=en] .enter", ".home[data-jobs] [data-starter=game]"];
new MutationObserver(() => {
    const button = steps.length && document.querySelector(steps[0]);
    if (button && document.documentElement.dataset.stage && document.readyState === "complete") {
        steps.shift();
        button.click();
    }
    if (document.querySelector(".preview[data-busy=false] .page img")) {
        window.milliseconds ??= performance.now();
    }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def served_site() -> Iterator[str]:
    """Build the site, serve it with an unchanged Pyodide in pyodide/, and yield its address."""
    with TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "tools.website", "--out", folder]
        subprocess.run(build, check=True, capture_output=True)
        (unchanged := Path(folder, "pyodide")).mkdir()
        for name, data in (pyodide_files() | {"index.html": _PYODIDE_PAGE.encode()}).items():
            (unchanged / name).write_bytes(data)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as host:
            Thread(target=host.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{host.server_port}/"
            host.shutdown()


def seconds_until_done(browser: Browser, address: str) -> float:
    with browser.new_context(locale="en-GB") as context:
        context.add_init_script(_CLICKS)
        page = context.new_page()
        page.goto(address)
        done = page.wait_for_function("() => window.milliseconds", polling=250, timeout=60_000)
        return float(done.json_value()) / 1000


def main() -> int:
    with served_site() as address, sync_playwright() as running:
        browser = running.chromium.launch(executable_path=shutil.which("chromium"))
        pairs = [
            [seconds_until_done(browser, address + path) for path in ("pyodide/", "")]
            for _ in range(RUNS)
        ]
    pyodide, site = map(median, zip(*pairs, strict=True))
    print(f"an unchanged Pyodide starts in {pyodide:.2f} s")
    print(
        f"the site's first preview takes {site:.2f} s, {site / pyodide:.2f} times   limit {LIMIT}"
    )
    return int(site / pyodide > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
