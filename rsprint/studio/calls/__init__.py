"""Infrastructure for the studio's requests: routing, errors, background builds, translation."""
