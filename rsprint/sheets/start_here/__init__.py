"""Draws the start-here guide, which says what to print and what to do with it."""
