"""Gets at the user's files, and reads each kind with messages that name file and line."""
