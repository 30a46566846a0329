"""The user's fonts, and those that are installed."""
