"""A night with people at screens: seats, rights, commands, timers and the view. Pure Python."""
