"""Each seat's chance in a new game, at every size of table."""
