"""The one YAML reader, and the one writer."""
