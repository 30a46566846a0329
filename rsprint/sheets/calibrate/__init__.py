"""Draws the test sheet for lining up fronts and backs."""
