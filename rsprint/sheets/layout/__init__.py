"""What pages are built from: the frame, flowing blocks, cards, steps and small marks."""
