"""The handlers of the page's requests, with one module for each of its tools."""
