"""The puzzle book: challenges, solutions and mats."""
