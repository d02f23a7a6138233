"""Plays out what the manuals and tutorials teach."""
