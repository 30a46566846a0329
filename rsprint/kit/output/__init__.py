"""Turns documents into files, and puts them in a folder with nothing lost."""
