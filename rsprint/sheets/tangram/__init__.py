"""Challenges, solutions and hints as loose sheets."""
