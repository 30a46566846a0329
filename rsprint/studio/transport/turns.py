"""Lets only one browser tab at a time edit the project."""

from threading import Condition
from time import monotonic
from typing import Any

from rsprint.studio.calls.failures import NoTurnError
from rsprint.studio.calls.requests import Call

_SILENCE = 5  # seconds; a tab that has the turn renews it every second, unless it is gone or asleep
_TIME_TO_FINISH = 2.5  # seconds in which it can send its last changes, when another wants the turn


class Turns:
    """The editing lock that tabs take, renew and release.

    A tab that has lost it must reload the project.
    """

    def __init__(self) -> None:
        self._holder: str | None = None
        self._held_until = 0.0
        self._is_wanted = False
        self._lock = Condition()

    def take(self, call: Call) -> dict[str, Any]:
        """Give the editing lock to the calling tab if it is free, was its own, or is forced."""
        with self._lock:
            is_free = self._is_free() or self._holder == call.values.get("before")
            if not is_free and "force" in call.values:
                self._is_wanted = True
                self._lock.wait_for(self._is_free, _TIME_TO_FINISH)
            if is_free or "force" in call.values:
                self._holder, self._is_wanted = call.value("tab"), False
                self._held_until = monotonic() + _SILENCE
        return self.renew(call)

    def renew(self, call: Call) -> dict[str, Any]:
        """Extend the calling tab's editing lock, and return whether it holds the lock."""
        with self._lock:
            if is_mine := self._holder == call.value("tab"):
                self._held_until = monotonic() + _SILENCE
        return {"is_mine": is_mine, "is_wanted": self._is_wanted}

    def release(self, call: Call) -> dict[str, Any]:
        """Release the editing lock if the calling tab holds it."""
        with self._lock:
            if self._holder == call.value("tab"):
                self._held_until = 0
                self._lock.notify_all()
        return {}

    def check(self, call: Call) -> None:
        """Raise NoTurnError if another tab holds the editing lock, or was the last to hold it."""
        if self._holder not in (None, call.values.get("tab")):
            raise NoTurnError

    def _is_free(self) -> bool:
        return monotonic() > self._held_until
