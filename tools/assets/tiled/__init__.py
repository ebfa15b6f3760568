"""Tilesets, object templates and the project file for Tiled."""
