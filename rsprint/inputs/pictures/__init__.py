"""Reads and scales photos and logos."""
