"""The teacher's page for each week of a course."""
