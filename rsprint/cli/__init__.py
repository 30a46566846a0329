"""The command line: reads options, calls one function, reports. Nothing else prints or exits."""

from rsprint.cli.app import main

__all__ = ["main"]
