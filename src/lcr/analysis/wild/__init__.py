"""The best way to play a W."""
