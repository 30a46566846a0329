"""The studio with no server: the one seam for jobs, storage and pictures. See docs/site.md."""
