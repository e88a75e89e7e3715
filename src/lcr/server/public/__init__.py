"""`lcr serve`: the same server at a public address, where anyone may open a table."""
