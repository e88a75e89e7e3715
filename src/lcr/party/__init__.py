"""The table on a TV and the dice on phones."""
