"""The command line: reads options, calls one function, reports. Nothing else prints or exits."""

import sys


def main() -> None:
    try:  # Ctrl+C can come while the program is still being loaded
        from rsprint.cli.app import start

        start()
    except KeyboardInterrupt:
        sys.exit(130)
