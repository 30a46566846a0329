"""Draws the rules leaflet and the rule cards."""
