"""Sprite sheets of the projectiles and visual effects."""
