"""The studio: a web page for editing jobs and previewing them, and the code behind it."""
