"""Solves, grades and generates Tangram figures, and finds hints and clues for them."""
