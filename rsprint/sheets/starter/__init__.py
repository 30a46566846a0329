"""First puzzles as loose sheets."""
