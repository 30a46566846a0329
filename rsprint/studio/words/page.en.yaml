gone: The studio has ended. Start it again in the terminal.
too_large: That file is larger than the limit of {limit} MB.
