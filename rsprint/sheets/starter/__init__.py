"""Draws the first puzzles as loose sheets."""
