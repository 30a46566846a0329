"""Loads the user's own fonts, and finds those installed on the system."""
