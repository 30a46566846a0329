"""The tile wherever it is shown: its face, its back, and tiles laid together."""
