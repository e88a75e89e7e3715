"""What people type: names, amounts, rolls and sheets."""
