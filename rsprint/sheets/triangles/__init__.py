"""Draws the blank sheet of triangles."""
