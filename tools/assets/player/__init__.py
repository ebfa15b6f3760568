"""Sprite sheets of the player character."""
