"""Draws Tangram puzzles, for every part that prints some."""
