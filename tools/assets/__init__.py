"""Generators for the art, tilesets and audio in data/. tools/assets.sh runs them as modules."""
