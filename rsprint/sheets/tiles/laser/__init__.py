"""Builds a laser's files for wooden tiles, and the guide to running them."""
