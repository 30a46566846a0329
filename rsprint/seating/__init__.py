"""Plans a tournament's seating, and ranks its entrants, who are numbered from 0.

A seed gives the same plan on any machine: all randomness comes from `SeededRandom`, no decision
calls a floating-point library function, and work is bounded by steps, never by time.
"""
