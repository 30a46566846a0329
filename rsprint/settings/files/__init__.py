"""Reads the data files that settings refer to: figures, score templates and languages."""
