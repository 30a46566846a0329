"""Chooses the figures and the tasks that the settings ask for."""
