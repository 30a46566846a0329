"""Drawing: an immutable scene in millimetres, text measuring, and a writer for each format."""
