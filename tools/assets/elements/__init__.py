"""Sprite sheets of the statuses, their reactions, the floor surfaces and the breakable props."""
