"""Draws a tournament's papers."""
