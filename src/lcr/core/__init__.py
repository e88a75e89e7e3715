"""Rules, games, nights and receipts, on the standard library alone."""
