"""Sums for a class: dice arithmetic, and telling luck from bias."""
