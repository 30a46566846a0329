"""Draws all the pages, with functions that read and write no files."""
