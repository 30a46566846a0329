"""The command line, which is the only part of the program that prints or exits."""

import sys


def main() -> None:
    try:  # Ctrl+C can come while the program is still being loaded
        from rsprint.cli.app import start

        start()
    except KeyboardInterrupt:
        sys.exit(130)
