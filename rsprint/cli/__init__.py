"""The command line: reads options, calls one function, reports. Nothing else prints or exits."""

import sys


def main() -> None:
    try:  # Ctrl+C can come while the program is still being loaded
        from rsprint.cli.app import start
        from rsprint.draw import harfbuzz

        harfbuzz.hold_back()
        start()
    except KeyboardInterrupt:
        sys.exit(130)
