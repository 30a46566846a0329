"""Pure functions from values to pages."""
