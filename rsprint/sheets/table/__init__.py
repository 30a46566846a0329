"""The ruled table of a score sheet, for pads and tournaments."""
