"""The files that settings name: figures, score templates and languages."""
