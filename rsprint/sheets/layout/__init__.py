"""Building blocks for pages: the frame, flowing blocks, cards, steps and small marks."""
