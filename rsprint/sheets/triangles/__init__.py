"""The blank sheet of triangles."""
