"""The game itself: lattice, tiles and scoring. No paper, no input or output."""
