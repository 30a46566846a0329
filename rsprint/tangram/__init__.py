"""Tangram figures: solving, grading, clues and generating."""
