"""The studio's model of a project: its files and jobs, unsaved changes, and undo history."""
