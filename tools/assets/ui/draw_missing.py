"""The placeholder sprite for art that only the server has."""

from assets.lib.pixels import BONE, FIRE, STONE, add_outline, make_emissive_colour, parse_grid, save_sprite_image

GHOST = """
................
.....bbbbbb.....
...bbaaaaaabb...
..baaaffffaaab..
..baaffaaffaac..
.baaaaaaaffaacc.
.baaaaaaffaaacc.
.baaaaaffaaaacc.
.baaaaaaaaaaacc.
.baaaaaffaaaacc.
.baaaaaffaaaccc.
.baaaaaaaaaaccc.
.baacaaacaaaccc.
.bac.cac.cac.cc.
..c...c...c...c.
................
"""

save_sprite_image(
    "missing",
    add_outline(parse_grid(GHOST, {
        "a": STONE[3],
        "b": BONE[1],
        "c": STONE[2],
        "f": make_emissive_colour(FIRE[1])
    })))
