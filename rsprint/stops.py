"""The signals that ask a run to stop."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


@contextmanager
def stops_deferred() -> Iterator[None]:
    """Holds Ctrl+C and its kin back, around a library that loses its callbacks' exceptions."""
    is_main = threading.current_thread() is threading.main_thread()  # no other one is interrupted
    handlers = {stop: signal.getsignal(stop) for stop in STOPS if is_main}
    raising = {stop: handler for stop, handler in handlers.items() if callable(handler)}
    came: list[int] = []
    try:
        for stop in raising:
            signal.signal(stop, lambda number, _: came.append(number))
        yield
    finally:
        for stop, handler in raising.items():
            signal.signal(stop, handler)
        for number in came:
            signal.raise_signal(number)
