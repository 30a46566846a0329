"""Print Then Cut on a Cricut."""
