"""The command line, which is the only part of the program that prints or exits."""

import gc
import sys


def main() -> None:
    gc.set_threshold(200_000)  # modules and pages are many small objects, with few cycles
    try:  # Ctrl+C can come while the program is still being loaded
        from rsprint.cli.app import start

        start()
    except KeyboardInterrupt:
        sys.exit(130)
