"""Lays out the tile sheets: fronts, backs and cut files."""
