"""A tournament from its first seating to its standings, for the parts that print it."""
