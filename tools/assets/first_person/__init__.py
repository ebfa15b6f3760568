"""Textures and sprites that only the first-person view uses."""
