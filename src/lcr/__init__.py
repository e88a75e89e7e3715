"""Left Center Right."""
