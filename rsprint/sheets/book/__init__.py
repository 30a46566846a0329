"""Draws the stapled puzzle book."""
