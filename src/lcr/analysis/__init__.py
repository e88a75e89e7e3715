"""Odds: who wins from where, and how long it takes."""
