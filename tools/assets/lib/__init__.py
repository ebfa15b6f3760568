"""Palette, image operations and sprite and texture construction shared by the generators."""
