"""Reads the user's files, and reports errors in them with file and line."""
