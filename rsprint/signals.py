"""The signals that ask the program to stop, and a way to delay them."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STOP_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


@contextmanager
def signals_deferred() -> Iterator[None]:
    """Delay Ctrl+C and other stop signals until the block ends.

    This is for libraries that swallow exceptions raised in their callbacks.
    """
    # only the main thread receives signals
    is_main = threading.current_thread() is threading.main_thread()
    handlers = {stop: signal.getsignal(stop) for stop in STOP_SIGNALS if is_main}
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
