"""Draws score pads."""
