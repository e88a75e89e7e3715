"""One module for each command of `lcr`."""
