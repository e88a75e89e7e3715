"""Nights in SQLite, as append-only logs of events."""
