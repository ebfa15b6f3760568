"""Icons, held sprites, first-person view models and attack effects of the melee weapons."""
