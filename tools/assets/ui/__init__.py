"""Font, HUD, title screen and placeholder sprite."""
