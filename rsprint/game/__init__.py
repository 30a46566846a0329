"""The rules of the game: lattice, tiles and scoring, with no input or output."""
