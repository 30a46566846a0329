"""Tangram puzzles on a page, for every part that prints some."""
