"""Draws the doors, the stair gate and the stairs."""

from PIL import Image

from assets.lib.pixels import OUTLINE, add_outline, make_sheet, paste_image, save_sprite_image
from assets.lib.prop_grids import LEGEND, compose_image, mirror_image, parse_outlined_grid, parse_prop_grid

# The left half of a doorway; the right half is its reflection, a shade darker.
ARCH = """
    ...................566
    ............5555526655
    ........55255444425544
    ......5544244444325444
    .....54444324333322443
    ....254443322222111332
    ...5524332211......111
    ..554422211...........
    ..54443211............
    .2244321..............
    .5522221..............
    .544431...............
    .544321...............
    .433321...............
    .222211...............
    6655541...............
    4433321...............
    .22211................
    .55442................
    .54432................
    .44332................
    .43332................
    .22211................
    .55442................
    .54432................
    .4n332................
    .2m211................
    .5n442................
    .mn432................
    5pn5443...............
    4nm3332...............
    3m32221...............
"""

SIDE_LEAF = """
    eeedbccbccba
    eddcbdcbdcba
    kkkjijjijjih
    jljihikhikhh
    eddcabbabbaa
    eddcbdcbdcba
    edccbdcbccba
    eddcbccbdcba
    eddcbdcbdcba
    ecdcbdcbdcba
    eddcbdcbccba
    kkkjijjijjih
    jljihikhikhh
    eddcabbabbaa
    eddcbdcbdcba
    dccbbccbccba
    oooooooooooo
"""

PADLOCK = parse_outlined_grid("""
    ..kllk..
    .kj..jj.
    .k....j.
    .j....i.
    YWYYYYOO
    YYOOOOOx
    YOOooOOx
    YOOooOOx
    OOOOoOxx
    .Oxxxxx.
""")

WARDEN_SEAL = parse_outlined_grid("""
    y...zy...x
    zy.zzyy.yx
    zzzyyyyyyx
    ykllllllkx
    ylCVllCVkx
    ylVUlkVUkx
    xkllookkjb
    .xklkkkjb.
    ..xkokob..
    ...xxbb...
""")

RING = parse_prop_grid(".kj. k..i j..i .ii. .aa.")
HANDLE = parse_outlined_grid(".zy. z..x .yx.")
CHAIN = parse_outlined_grid("kkj.kkj.kkj.kkj.kkj.kkj.kkj j.ikj.ikj.ikj.ikj.ikj.ikj.i jii.jii.jii.jii.jii.jii.jii")
POST = parse_outlined_grid("555555255554 544444254443 444443244433 554444244443 333222133221 222221122211")
GATE_TOWER = parse_outlined_grid("""
    ...65...
    ..6654..
    .665443.
    .554432.
    ..3221..
    66655554
    54444332
    .222211.
""" + ".654432. .543321. .543321. .543321. .432221. .222111. " * 4 + """
    .65n432.
    66pn5443
    54nm3332
    43m32221
""")


def draw_arch() -> Image.Image:
    left = parse_prop_grid(ARCH)
    right = mirror_image(parse_prop_grid(ARCH.translate(str.maketrans("65pnm", "54433"))))
    return add_outline(compose_image(46, 34, (left, 1, 1), (right, 23, 1)))


def draw_leaf(width: int) -> Image.Image:
    """The left leaf of a double door, squeezed to a width as it swings."""
    planks = ["cdcbcddcbcdccbda", "cdcbcdccbcdccbda", "ccdbcdccbccdcbca", "cdcbccdcbcdcbbda"]
    band = ["jjkjjjjkjjjjkjih", "iihiiiihiiiihiih", "bbbabbbbabbbbaba"]
    rows = ["abaaabbaaabbaaba"] * 3 + planks + band + planks * 2 + planks[:2] + band + planks[:2] + ["bcbabbcbabcbbaba"]
    image = parse_prop_grid(" ".join(rows + ["aaaaaaaaaaaaaaaa", "oooooooooooooooo"]))
    paste_image(image, RING, 10, 13)
    return image.resize((width, image.height), Image.Resampling.NEAREST)


def draw_door() -> Image.Image:
    def draw_frame(width: int) -> Image.Image:
        image = compose_image(46, 34, (draw_leaf(width), 7, 6), (mirror_image(draw_leaf(width)), 39 - width, 6))
        for x in (6 + width, 39 - width) if width < 16 else ():
            image.paste(OUTLINE, (x, 7, x + 1, 34))
        paste_image(image, draw_arch(), 0, 0)
        return image
    locked = compose_image(46, 34, (draw_frame(16), 0, 0), (CHAIN, 8, 17), (PADLOCK, 18, 15))
    return make_sheet([[draw_frame(16)], [locked], [draw_frame(width) for width in (13, 9, 6, 4)]])


def draw_door_side() -> Image.Image:
    """A door seen from above and edge on. It slides north into the wall."""
    slab = parse_outlined_grid(SIDE_LEAF * 2 + "eeedcbcbbaba " + "dccbabbabbaa " * 2 + "kjjihiihiihh "
                               + "dccbabbabbaa " * 3)

    def draw_frame(length: int) -> Image.Image:
        visible_part = slab.crop((0, slab.height - length, slab.width, slab.height))
        return compose_image(16, 56, (visible_part, 1, 7), (POST, 1, 0), (POST, 1, 48))
    shut = compose_image(16, 56, (draw_frame(slab.height), 0, 0), (HANDLE, 6, 19), (HANDLE, 6, 26))
    locked = compose_image(16, 56, (shut, 0, 0), (CHAIN.rotate(90, expand=True), 5, 11), (PADLOCK, 3, 21))
    return make_sheet([[shut], [locked], [draw_frame(length) for length in (34, 22, 12, 5)]])


def draw_stair_gate() -> Image.Image:
    bars = ".ji." * 8
    grille = parse_prop_grid(" ".join(([bars] * 4 + ["jkjj" * 8, "hiih" * 8]) * 4 + [bars] * 3 + [".j.." * 8] * 2))
    grille = add_outline(compose_image(32, 30, (grille, 0, 0)))
    lintel = parse_outlined_grid(" ".join(["6" * 20 + "5" * 16, "544444442" * 4, "432343232" * 4, "423232432" * 4,
                                           "333333321" * 4, "yyzyyyxyy" * 4, "1" * 36]))

    def draw_frame(lift: int) -> Image.Image:
        return compose_image(52, 42, (grille.crop((0, lift, 32, 30)), 10, 12), (lintel, 7, 5), (GATE_TOWER, 1, 4),
                             (GATE_TOWER, 41, 4), (WARDEN_SEAL, 20, 1))
    locked = compose_image(52, 42, (draw_frame(0), 0, 0), (CHAIN, 11, 25), (PADLOCK, 21, 22))
    return make_sheet([[draw_frame(0)], [locked], [draw_frame(lift) for lift in (2, 6, 11, 17, 22, 25)]])


def draw_stairs() -> Image.Image:
    """Steps that narrow and darken as they go down to the north, toward a glimmer of water."""
    image = Image.new("RGBA", (38, 36), OUTLINE)
    kerb = parse_prop_grid("6554 5443 5443 5443 5443 4433 4332 2221 " * 4 + "3221 2111")
    for y, depth, inset, tread, edge in ((8, 3, 4, "0", "U"), (11, 4, 3, "1", "2"), (15, 4, 2, "2", "3"),
                                         (20, 4, 1, "3", "4"), (25, 5, 0, "3", "5"), (31, 4, 0, "4", "6")):
        image.paste(LEGEND[tread], (6 + inset, y, 32 - inset, y + depth))
        image.paste(LEGEND[edge], (6 + inset, y, 32 - inset, y + 1))
        image.paste(LEGEND[tread], (9 + y * 7 % 17, y, 11 + y * 7 % 17, y + 1))
    for part, x, y in ((kerb, 1, 1), (kerb, 33, 1),
                       (parse_prop_grid("5555552" * 4 + " " + "4444432" * 4 + " " + "2" * 28), 5, 1),
                       (parse_prop_grid("..np. .mnnm mn.m. m...."), 3, 27), (parse_prop_grid("pn. nmn .m."), 31, 2)):
        paste_image(image, part, x, y)
    return image


if __name__ == "__main__":
    save_sprite_image("door", draw_door())
    save_sprite_image("door_side", draw_door_side())
    save_sprite_image("stair_gate", draw_stair_gate())
    save_sprite_image("stairs", draw_stairs())
