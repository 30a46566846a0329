"""Implements `--watch`: builds again whenever a file that the last build read changes."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path

from rsprint.cli import console
from rsprint.cli.asking import terminal_asker
from rsprint.errors import RsprintError
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Disk, Stamp, stamp
from rsprint.messages import Message

_POLL = 0.2  # seconds


def once_or_on_each_save(build: Callable[[Findings], None], watching: bool) -> None:
    if not watching:
        build(Findings(asker=terminal_asker()))
        return
    try:
        while True:
            disk = Disk()
            try:
                build(Findings(disk))
            except RsprintError as error:
                console.failure(error)
            console.say(Message("Watching for changes. Press Ctrl+C to stop."))
            _wait_for_a_save(disk.seen)
    except KeyboardInterrupt:
        console.say(Message("Stopped."))


def _wait_for_a_save(as_read: Mapping[Path, Stamp]) -> None:
    """Wait until one of the files has changed and has then stayed the same for a moment."""
    before = as_read
    while True:
        time.sleep(_POLL)
        now = {path: stamp(path) for path in as_read}
        if now != as_read and now == before:
            return
        before = now
