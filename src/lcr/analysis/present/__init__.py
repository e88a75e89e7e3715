"""Odds as findings and pictures."""
