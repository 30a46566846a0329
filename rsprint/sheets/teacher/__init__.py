"""Draws the teacher's page for each week of a course."""
