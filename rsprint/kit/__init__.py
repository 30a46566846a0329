"""Runs a request: reads the settings, lays out the parts, renders them, and writes the files."""
