"""Top-down floor and wall textures."""
