"""One writer for each output format, which turns a finished scene into bytes."""
