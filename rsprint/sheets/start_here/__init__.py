"""The one sheet that says what to print, and what to do with it."""
