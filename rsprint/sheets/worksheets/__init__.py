"""The worksheets and their answers."""
