"""The game itself: lattice, tiles and scoring. Integers only, no paper, no input or output."""
