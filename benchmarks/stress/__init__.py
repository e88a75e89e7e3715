"""Trials against the real processes and a real database, on loopback only.

Each trial asserts what must always hold, and returns what it measured. `make stress` runs them at
full size and holds the figures to their bounds; the tests run them small.
"""
