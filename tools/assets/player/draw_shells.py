"""The lobster's other three shells. What they wear avoids the SHELL colours, which the game swaps for each player."""

from math import dist

from assets.lib.pixels import BONE, FIRE, OUTLINE, SHELL, make_emissive_colour, parse_ramp, save_sprite_image
from assets.lib.sprite_rig import IRON, Part, PartFactory, make_legend
from assets.player.draw_lobster import Outfit, draw_outfit_sheet

FELT = parse_ramp("1c1c54 2e348c 4858c4 7c94ec")
GOLD = parse_ramp("a8642c") + FIRE[:2]
FLAME = [make_emissive_colour(colour) for colour in FIRE]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("123456", IRON), **make_legend("pqrs", FELT), **make_legend("abcw", BONE),
    **make_legend("xyz", GOLD),
    **make_legend("FGH", FLAME),
})

HELM = make_part((7, 21), """
    .......zy......
    ......zzyx.....
    ......zyyx.....
    .....56zy44....
    ...5566zy5443..
    ..56665yx54433.
    .4565555544433.
    .45555444443332
    445ooooooooooo2
    44oooooooooooo2
    44oooooooooooo2
    34oooooooooooo2
    34oooooooooooo2
    33oooooooooooo2
    33oooooooooooo2
""")
VISOR = make_part((7, 8), """
    456666666555543
    4y55y44y44y33y2
    34443.......332
    3443.........32
    3y43...........
    233............
    .22............
""")
WIZARD_HAT = make_part((10, 22), """
    .....qrrss...........
    ...qqqqrrss..........
    ..Gp..pqrrss.........
    .GHG...pqrrrs........
    ..G...pqqrzrs........
    ......pqqzzzrs.......
    .....pqqqrzrrrs......
    ..qrrxxyyzzzzyyrrss..
    pqqrrrsssssssssrrrrrq
    .ppqqqqqqqqqqqqqqqpp.
    ...ppp.........ppp...
""")
HOOD = make_part((10, 20), """
    .....cwwww.........
    ...ccwwwwwww.......
    ..bcbcwwwwwwww.....
    .bb.bcwwwwwwwww....
    .y..bcwwzzzzzzww...
    .z..cwwzaaaaaayzw..
    ...bcwyaooooooooy..
    ...bcwyoooooooooy..
    ...bcwyoooooooooy..
    ...bcwyoooooooooy..
    ...bcwyoooooooooy..
    ..bccyooooooooooy..
    ..bcwyooooooooooy..
    ..bcwyooooooooooy..
    ..bcyoooooooooooy..
    ..bcyoooooooooooy..
    ..bcyoooooooooooy..
    ..abcyoooooooooox..
    ..abcyooooooooox...
    ...abcyooooooox....
""")
MANTLE = make_part((8, -1), """
    .bcwwwwwwwzwwc.
    bcwwcwwcyzGycb.
    xyzzyzyx..x.yx.
""")
HOOD_BEHIND = make_part((10, 20), """
    .....cwwww.........
    ...ccwwwwwww.......
    ..bcbcwwwwwwww.....
    .bb.bcwwwwwwwww....
    .y..bcwwwcwwwwwc...
    .z..cwwwwcwwwwwwc..
    ...bcwwwwcwwwwwwc..
    ...bcwwwwzwwwwwcc..
    ...bcwwwzzywwwwcb..
    ...bcwwzzwyywwwcb..
    ...bcwwwzyywwwccb..
    ..bccwwwwywwwwccb..
    ..bcwwwwwcwwwwccb..
    ..bccwwwwcwwwcccb..
    ..bccwwwwcwwwccbb..
    ..bcccwwcbwwcccbb..
    ..bbcccccbccccbba..
    ..abbccccbcccbbba..
    ..xyzzzzyyyyyyxxx..
""")
HOOD_LOOSE = make_part((7, 6), """
    ...cwwww.......
    .ccwwwwwww.....
    bb.cwwwwwwww...
    y.bcwwwwwwwww..
    z.bcwwcwwwwwwc.
    .bcwwcwwwcwwwcb
    xyzzzzzzzyyyyxx
""")
HELM_BEHIND = HELM.replace_colours({OUTLINE: IRON[3]})
HELM_LOOSE = Part(HELM.image.crop((0, 0, 15, 9)), (7, 8))
GREAT_LANTERN = make_part((2, 0), """
    ..zy.....
    ...zzy...
    ..zwwzy..
    .zwwzzyx.
    xxxxxxxxx
    .GHxHHxG.
    .HHyHHyH.
    .HHyHHyG.
    .GGxGGxF.
    xxxxxxxxx
    .zwzzyyx.
    ...yyx...
""")


def get_wrist_distances(claw: Part) -> dict[tuple[int, int], float]:
    """Returns each pixel's normalised distance along the claw: 0 at the wrist, 1 at the farthest tip."""
    pixels = [(x, y) for y in range(claw.image.height) for x in range(claw.image.width)
              if claw.image.getpixel((x, y)) in SHELL]
    length = max(dist(pixel, claw.pivot) for pixel in pixels)
    return {pixel: dist(pixel, claw.pivot) / length for pixel in pixels}


def add_plating(claw: Part) -> Part:
    image = claw.image.copy()
    for pixel, reach in get_wrist_distances(claw).items():
        shade = SHELL.index(image.getpixel(pixel))
        image.putpixel(pixel, GOLD[min(2, max(0, shade - 2))] if 0.2 < reach < 0.33 else IRON[shade])
    return Part(image, claw.pivot)


def add_embers(claw: Part) -> Part:
    image = claw.image.copy()
    for pixel, reach in get_wrist_distances(claw).items():
        for threshold, colour in zip((0.66, 0.78, 0.92), FLAME):
            if reach > threshold:
                image.putpixel(pixel, colour)
    return Part(image, claw.pivot)


OUTFITS = {
    "bulwark": Outfit(hat=HELM, hat_behind=HELM_BEHIND, hat_loose=HELM_LOOSE, brim=VISOR, far_claw=add_plating),
    "pyromancer": Outfit(hat=WIZARD_HAT, hat_behind=WIZARD_HAT, hat_loose=Part(WIZARD_HAT.image, (10, 9)),
                         near_claw=add_embers, far_claw=add_embers),
    "lamplighter": Outfit(hat=HOOD, hat_behind=HOOD_BEHIND, hat_loose=HOOD_LOOSE, brim=MANTLE, lantern=GREAT_LANTERN),
}

if __name__ == "__main__":
    for name, outfit in OUTFITS.items():
        save_sprite_image(name, draw_outfit_sheet(outfit))
