"""Runs the studio inside the browser, without a server.

See docs/site.md.
"""
