"""Lays out the tiles for a Cricut's Print Then Cut."""
