"""The one YAML reader, and the checked, frozen values that it makes."""
