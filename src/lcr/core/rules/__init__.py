"""What a rule set is, and what a roll does under it."""
