"""Every printed word: one YAML file a language."""
