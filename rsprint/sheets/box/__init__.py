"""The fold-and-glue box."""
