"""The colour ramps and the grid legend of the secondary weapons. Each ramp runs from dark to light."""

from assets.lib.pixels import BONE, FIRE, OUTLINE, WATER, WOOD, make_emissive_colour, parse_ramp
from assets.lib.sprite_rig import IRON, PartFactory, make_legend

BRASS = [*WOOD[1:3], *parse_ramp("c4772f"), *FIRE]
VERDIGRIS = parse_ramp("16303a 1f5452 2f8070 54b08c 9cdcb0 e0f8dc")
OIL = parse_ramp("150f24 241450 46248c 7c44cc 2f93b0 b4e05a")
NACRE = parse_ramp("2c3468 4c64a4 80a4d4 b8d8ec e4f4f8 ffffff")
LAMPLIGHT = [make_emissive_colour(colour) for colour in parse_ramp("c88a34 f2a33a ffd95e fff0a8 fffbe8")]
FROST = [make_emissive_colour(colour) for colour in parse_ramp("3050a8 5890e8 a0d0ff dcf0ff ffffff")]
SEAWATER = [make_emissive_colour(colour) for colour in parse_ramp("1c4f7c 2f93b0 5cccd8 b0f4ec ffffff")]

LEGEND = {
    "o": OUTLINE, **make_legend("123456", IRON), **make_legend("abcdw", BRASS[1:]), **make_legend("klmn", WOOD),
    **make_legend("efgh", VERDIGRIS[1:5]), **make_legend("ijJ", BONE[1:]), **make_legend("pqrst", NACRE[:5]),
    **make_legend("EFGHW", LAMPLIGHT), **make_legend("NOPQRS", OIL), **make_legend("ABCD", FROST[1:]),
    **make_legend("xyz", [WATER[1], *map(make_emissive_colour, (WATER[2], SEAWATER[4]))]),
}

make_part = PartFactory(LEGEND)
