"""Closed meshes, for a 3D printer."""
