"""Draws the box to fold and glue."""
