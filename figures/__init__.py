"""The figure library: one YAML file a figure."""
