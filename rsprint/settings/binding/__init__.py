"""Binds a tree of typed text to a model, by the types of its fields."""
