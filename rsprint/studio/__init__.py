"""The studio: a page on this machine that edits the settings and shows the kit."""
