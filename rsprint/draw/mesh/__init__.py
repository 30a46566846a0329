"""Builds closed triangle meshes for 3D printing."""
