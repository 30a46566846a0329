"""Converts a parsed YAML tree into a model, using the types of the model's fields."""
