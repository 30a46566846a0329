"""Seats and ranks a tournament, and reads and writes its workbook."""
