"""The colour ramps that all sprites of the melee weapons share, dark to light."""

from assets.lib.pixels import BONE, FIRE, MOSS, WOOD, make_emissive_colour, parse_ramp

BRASS = [*WOOD[1:3], *parse_ramp("c4772f"), *FIRE]
TIMBER = [*WOOD, *parse_ramp("d9a868"), BONE[3]]
ROPE = [*WOOD[1:3], *parse_ramp("b59a6a"), *BONE[2:], BONE[3]]
VERDIGRIS = parse_ramp("12343c 1c5858 2c8878 58bc9c a0ecc8 f4fff8")
URCHIN = parse_ramp("1a1038 241450 46248c 7c44cc c090f4 ecd8ff")
VENOM = [*MOSS, *parse_ramp("b4e05a f0ffb0"), FIRE[2]]
EEL = parse_ramp("141a2b 1c3c58 24647c 3c98a0 84d0bc d8f4e0")
SEA = parse_ramp("1c4080 2470ac 3cacd0 9cecec d8f4f4 ffffff")
SPARK = [make_emissive_colour(colour) for colour in FIRE]
