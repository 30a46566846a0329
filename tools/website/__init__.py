"""Builds the static site: python make.py site. See docs/site.md."""
