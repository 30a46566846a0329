"""Runs builds in background threads, with progress reports and cancellation."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from rsprint.draw.scene import Document
from rsprint.errors import RsprintError
from rsprint.messages import Message
from rsprint.studio.calls.failures import found, internal_error

T = TypeVar("T")


class _CancelledError(Exception):
    pass


class Build:
    def __init__(self, number: int) -> None:
        self.number = number
        self.finished, self.cancelled = Event(), Event()
        self.progress: dict[str, Any] | None = None
        self.on_step: Callable[[], None] = lambda: None
        self.answer: dict[str, Any] = {}
        self.error: RsprintError | None = None
        self.documents: dict[str, Document] = {}
        self.files: dict[str, bytes] = {}

    def watch(self, steps: Iterable[T], count: int, label: Message) -> Iterator[T]:
        """Yield the steps while recording the progress, and stop if the build is cancelled."""
        for done, step in enumerate(steps):
            self.progress = {"label": label, "done": done, "count": count}
            self.on_step()
            if self.cancelled.is_set():
                raise _CancelledError
            yield step

    def run(self, work: Callable[["Build"], dict[str, Any]]) -> None:
        try:
            self.answer = work(self)
        except RsprintError as error:
            self.error = error
        except _CancelledError:
            self.documents, self.files = {}, {}
        except Exception as error:
            self.error = internal_error(error)
            raise
        finally:
            self.finished.set()


class Builds:
    KEPT = 24  # an older build's pages and files can no longer be fetched

    def __init__(self) -> None:
        # tells this run's build numbers from those of another run
        self.series = os.urandom(6).hex()
        self._builds: dict[int, Build] = {}
        self._numbers, self._lock = count(1), Lock()

    def start(self, work: Callable[[Build], dict[str, Any]]) -> Build:
        with self._lock:
            build = Build(next(self._numbers))
            self._builds[build.number] = build
            if len(self._builds) > self.KEPT:
                self._builds.pop(self._least_needed().number).cancelled.set()
        self._launch(build, work)
        return build

    def _least_needed(self) -> Build:
        """Return the build to drop first: a failed one, or else the oldest not on screen."""
        builds = list(self._builds.values())
        finished = [build for build in builds if build.finished.is_set()]
        spent = [build for build in finished if not build.documents and not build.files]
        shown = [build for build in finished if build.documents and not build.files][-1:]
        return (spent or [build for build in builds if build not in shown])[0]

    def _launch(self, build: Build, work: Callable[[Build], dict[str, Any]]) -> None:
        Thread(target=build.run, args=(work,), daemon=True).start()

    def get(self, number: int) -> Build:
        return found(self._builds, number)
