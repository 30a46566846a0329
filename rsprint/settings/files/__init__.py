"""Reads the data files that settings refer to: figures, templates, languages and results."""
