"""Sprites of the items, and ability icons."""
