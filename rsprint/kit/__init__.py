"""Loads the settings, solves, hands values to the sheets, and publishes the files."""
