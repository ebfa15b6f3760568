"""Sprites of the secondary weapons: icons, held sprites, view models, projectiles and effects."""
