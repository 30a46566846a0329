"""Lays out and draws the table of a score sheet, for pads and tournaments."""
