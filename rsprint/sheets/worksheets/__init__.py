"""Draws the worksheets and their answers."""
