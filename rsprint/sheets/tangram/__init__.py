"""Draws the challenges as loose sheets."""
