"""Verifiable dice: the terms, the draws and the receipt."""
