"""One writer for each file format. Each knows only the finished scene."""
