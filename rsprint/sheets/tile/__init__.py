"""Draws tiles wherever they are shown: fronts, backs, and tiles laid together."""
