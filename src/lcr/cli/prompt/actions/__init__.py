"""What can be typed at any prompt of `lcr play`, besides a roll."""
