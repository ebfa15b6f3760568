"""Sprites of the props."""
