"""Builds the tiles as solids for a 3D printer."""
