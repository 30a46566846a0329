"""The studio's route table, and the local HTTP server."""
