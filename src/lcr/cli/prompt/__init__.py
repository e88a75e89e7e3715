"""A night played at the terminal."""
