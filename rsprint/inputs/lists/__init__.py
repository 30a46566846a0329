"""Lists of names, as text or as a workbook."""
