"""Lays out the tiles for print and cut on a Silhouette."""
