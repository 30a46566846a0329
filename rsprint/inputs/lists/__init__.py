"""Reads lists of names and results from text files and workbooks."""
