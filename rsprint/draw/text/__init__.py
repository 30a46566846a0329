"""Fonts, and setting text: measuring, wrapping, directions and shaping."""
