"""The `lcr` command. Heavy imports stay inside commands, so that it starts at once."""
