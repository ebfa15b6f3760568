"""Sprite sheets of the undead monsters."""
