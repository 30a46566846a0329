"""Fonts and text layout: measuring, wrapping, direction and shaping."""
