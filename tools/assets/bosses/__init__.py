"""Sprite sheets of the bosses."""
