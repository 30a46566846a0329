"""Tile sheets: fronts, backs, cut files and the calibration sheet."""
