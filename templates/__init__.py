"""Score sheets, starter settings and the words of each language."""
