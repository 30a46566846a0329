"""A wooden set: the files for a laser, and the page that says how to run them."""
