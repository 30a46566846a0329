"""Renders documents to files, and writes them to a folder without losing the user's files."""
