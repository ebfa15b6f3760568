"""Sprite sheets of the living monsters."""
