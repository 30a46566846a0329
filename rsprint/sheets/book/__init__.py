"""The stapled book."""
