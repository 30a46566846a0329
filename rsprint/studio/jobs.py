"""Work that runs beside the server, tells how far it is, and can be cancelled."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from rsprint.draw.scene import Document
from rsprint.errors import RsprintError
from rsprint.messages import Message
from rsprint.studio.failures import found, own_failure

T = TypeVar("T")


class _CancelledError(Exception):
    pass


class Job:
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
        """The library's `Progress`."""
        for done, step in enumerate(steps):
            self.progress = {"label": label, "done": done, "count": count}
            self.on_step()
            if self.cancelled.is_set():
                raise _CancelledError
            yield step

    def run(self, work: Callable[["Job"], dict[str, Any]]) -> None:
        try:
            self.answer = work(self)
        except RsprintError as error:
            self.error = error
        except _CancelledError:
            self.documents, self.files = {}, {}
        except Exception as error:
            self.error = own_failure(error)
            raise
        finally:
            self.finished.set()


class Jobs:
    KEPT = 24  # an older job's pages and files can no longer be fetched

    def __init__(self) -> None:
        self.series = os.urandom(6).hex()  # another run gives the same numbers to other jobs
        self._jobs: dict[int, Job] = {}
        self._numbers, self._lock = count(1), Lock()

    def start(self, work: Callable[[Job], dict[str, Any]]) -> Job:
        with self._lock:
            job = Job(next(self._numbers))
            self._jobs[job.number] = job
            if len(self._jobs) > self.KEPT:
                self._jobs.pop(self._least_needed().number).cancelled.set()
        self._launch(job, work)
        return job

    def _least_needed(self) -> Job:
        """One that failed goes first, and the last good preview last, since it is on the screen."""
        jobs = list(self._jobs.values())
        finished = [job for job in jobs if job.finished.is_set()]
        spent = [job for job in finished if not job.documents and not job.files]
        shown = [job for job in finished if job.documents and not job.files][-1:]
        return (spent or [job for job in jobs if job not in shown])[0]

    def _launch(self, job: Job, work: Callable[[Job], dict[str, Any]]) -> None:
        Thread(target=job.run, args=(work,), daemon=True).start()

    def get(self, number: int) -> Job:
        return found(self._jobs, number)
