"""Draws the floor decals."""

import math
from random import Random

from PIL import Image

from assets.lib.pixels import TRANSPARENT, Colour, add_outline, make_sheet, parse_colour, paste_image, save_sprite_image
from assets.lib.prop_grids import LEGEND, compose_image, mirror_image, parse_outlined_grid, parse_prop_grid

SKULL = parse_outlined_grid(".jkkj. jkkkkj kojkoi jkkoji .jiji.")
BONE = parse_outlined_grid("k....j jkkjji j....i")
SLANTED_BONE = parse_outlined_grid("....kj ....ji ...j.. ..j... kj.... ji....")
RIBS = parse_outlined_grid(".k.k.j... j.j.j.i.. kkkjjjjij j.j.i.i.i .i.i.i...")
ROCK = parse_outlined_grid("..554.. .565443 5544432 4433322 .32221.")
BLOCK = parse_outlined_grid("5665554. 54444443 55544433 43333221 33232211")
PEBBLE = parse_outlined_grid("54. 432")
GRIT = parse_prop_grid("43 11")
SHELL = parse_outlined_grid(".kjk. kjkji jkjji .jji. ..i..")

DRAIN = """
    .1111111111111111.
    144444344444434431
    14jjjjjjjjjjjiii21
    14joojoojooiooih21
    13joojoojooiooih21
    14joojoojooiooih21
    14jjjjjjcciiiiih21
    14joojoocooiooih11
    14j00j00b00i00ih21
    13juuju0buui0uih21
    14iiiiiiiihhhhhh21
    1n5554555445544m31
    .nm11111111111mnm.
"""

CRACKS = """
    22....................
    ..21..................
    ...41.................
    ....111...2...........
    .....4411142..........
    ........4411..........
    ..........101.........
    ..........1411...12...
    .........24..41114.2..
    .........2....441.....
    .................2....
    .................22...
"""

COBWEB = """
    jjjijjjijjjijii.
    jj..i...i...i...
    j.j.i...i..i....
    i..ji..i...i....
    jiiij..i..i.....
    j....ji...i.....
    j...iij..i......
    iiii...ji.......
    j......ii.......
    j....ii.........
    i..ii...........
    iii.............
    i...............
"""


def set_alpha(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def make_patch_pixels(random: Random, width: int, height: int) -> set[tuple[int, int]]:
    """Returns the pixels of a patch with an irregular boundary."""
    waves = [(count, random.uniform(0.5, 1) * size, random.uniform(0, math.tau))
             for count, size in ((2, 0.08), (3, 0.13), (5, 0.09), (7, 0.04))]
    points = set()
    for y in range(2, height - 2):
        for x in range(2, width - 2):
            u, v = (x - width / 2) / (width / 2 - 2), (y - height / 2) / (height / 2 - 2)
            edge = 0.82 + sum(size * math.sin(count * math.atan2(v, u) + phase) for count, size, phase in waves)
            if math.hypot(u, v) < edge:
                points.add((x, y))
    return {(x, y) for x, y in points if (x - 1, y) in points and (x + 1, y) in points}


def draw_puddle(seed: int, width: int, height: int) -> Image.Image:
    """Water that the stone shows through, with a dark far bank, a bright near one and drifting glints."""
    random = Random(seed)
    water = make_patch_pixels(random, width, height)
    base_image = Image.new("RGBA", (width, height))
    for x, y in water:
        for i, j in ((-2, 0), (2, 0), (-1, 1), (1, 1), (0, -1)):
            base_image.putpixel((x + i, y + j), set_alpha(LEGEND["0"], 70))
    for x, y in water:
        deep = all((x + i, y + j) in water for i, j in ((-7, 0), (7, 0), (0, 5), (0, -5), (5, 3), (-5, 3)))
        colour = set_alpha(parse_colour("1a4674"), 235) if deep else set_alpha(parse_colour("22608c"), 205)
        if (x, y - 1) not in water or (x, y - 2) not in water:
            colour = set_alpha(parse_colour("142848"), 230)
        elif (x, y + 1) not in water:
            colour = set_alpha(LEGEND["v"], 220)
        base_image.putpixel((x, y), colour)
    open_water = sorted((x, y) for x, y in water if {(x - 2, y), (x + 6, y), (x, y - 3), (x, y + 2)} <= water)
    glints = random.sample(open_water, 1 + len(water) // 110)
    frames = [base_image.copy() for _ in range(6)]
    for frame, image in enumerate(frames):
        for i, (x, y) in enumerate(glints):
            glint = ("vv", "vvvv", ".vVVv", "..vVv", "...vv", ".")[(frame + i) % 6]
            paste_image(image, parse_prop_grid(glint), x, y)
    return make_sheet([frames])


def draw_moss(seed: int, width: int, height: int) -> Image.Image:
    random = Random(seed)
    image = Image.new("RGBA", (width, height))
    tufts = [parse_prop_grid(text) for text in (".nn. nnnm mmm1", "nn m1", ".pn. nnnm 1mm1", "n m", ".n. mm1")]
    patch = sorted(make_patch_pixels(random, width, height))
    for x, y in sorted(random.sample(patch, len(patch) // 4), key=lambda point: point[1]):
        paste_image(image, random.choice(tufts), x - 1, y - 1)
    return image


def draw_straw(seed: int, width: int, height: int, stalks: int) -> Image.Image:
    random = Random(seed)
    image = Image.new("RGBA", (width, height))
    shapes = [parse_prop_grid(text)
              for text in ("dddc bbb.", "..dd dcb. b...", "ed.. bbdc ...b", "eed .bb", "ccc", "..e .db cb.")]
    for _ in range(stalks):
        paste_image(image, random.choice(shapes), round(random.triangular(0, width - 4)),
                    round(random.triangular(0, height - 3)))
    return image


def draw_bedding() -> Image.Image:
    blanket = parse_outlined_grid("""
        .kkj.jjiiiiiiii.
        kllkjkjiijiiihih
        klkkjkjiijiibcih
        kkkjjkjiihiicbih
        kkkjijjijiihiiih
        jjjiijiijiihiih.
        .....ihhhh.hhh..
    """)
    return compose_image(30, 20, (draw_straw(1, 30, 20, 190), 0, 0), (blanket, 6, 5))


def draw_carpet() -> Image.Image:
    """A moth-eaten runner, two tiles wide and four long."""
    random = Random(5)
    image = Image.new("RGBA", (32, 64))
    for x in range(1, 31):
        for y in range(1 + random.choice((0, 0, 1, 2)), 63 - random.choice((0, 0, 1, 3))):
            inset, diamond = min(x - 1, 30 - x), abs(x - 15.5) + abs(y % 16 - 7.5)
            key = "x" if inset == 2 or diamond in (2, 7) else "q" if inset in (0, 4) or diamond == 6 else "r"
            image.putpixel((x, y), LEGEND["r" if key == "x" and random.random() < 0.15 else key])
    for x, y in ((-4, 38), (23, 9)):
        for i, j in make_patch_pixels(random, 14, 12):
            if 0 <= x + i < 32:
                image.putpixel((x + i, y + j), TRANSPARENT)
    return add_outline(image)


def draw_broken_paving(seed: int, width: int, height: int) -> Image.Image:
    """A hollow of silt where the slabs have gone."""
    random = Random(seed)
    hollow = {(x // 3 * 3 + i, y // 2 * 2 + j) for x, y in make_patch_pixels(random, width - 1, height - 1)
              for i in range(3) for j in range(2)}
    image = Image.new("RGBA", (width, height))
    for x, y in sorted(hollow):
        key = "0" if (x, y - 1) not in hollow else "1" if (x, y - 2) not in hollow or (x - 1, y) not in hollow else "2"
        image.putpixel((x, y), LEGEND["4" if (x, y + 1) not in hollow else key])
    for x, y in random.sample(sorted((x, y) for x, y in hollow if {(x, y - 2), (x + 4, y + 3)} <= hollow), 7):
        paste_image(image, random.choice((GRIT, parse_prop_grid("443 332 111"), parse_prop_grid("3 1"))), x, y)
    return image


def draw_mosaic() -> Image.Image:
    """A brass compass rose in a ring of waves, five tiles across."""
    random = Random(9)
    image = Image.new("RGBA", (80, 80))
    for y in range(80):
        for x in range(80):
            radius, angle = math.hypot(x - 39.5, y - 39.5), math.atan2(y - 39.5, x - 39.5)
            point = round(angle / (math.tau / 8))
            aside = radius * math.sin(angle - point * math.tau / 8)
            if radius > 39:
                continue
            if radius > 38 or 28 < radius < 29:
                key = "1"
            elif radius > 36.5 or 29 <= radius < 30:
                key = "4"
            elif radius > 29:
                key = "4" if abs(radius - 33.2 - 1.7 * math.sin(angle * 16)) < 0.7 else "2"
            elif abs(aside) < ((20 if point % 2 else 28) - radius) * 0.27:
                key = ("43" if point % 2 else "xb")[aside > 0]
            else:
                key = "3" if 16 < radius < 17 or random.random() < 0.03 else "2"
            image.putpixel((x, y), set_alpha(LEGEND[key], 215))
    for x, y in ((56, 46), (2, 16)):
        for i, j in make_patch_pixels(random, 20, 18):
            image.putpixel((x + i, y + j), TRANSPARENT)
    return image


def main() -> None:
    save_sprite_image("bones", compose_image(20, 14, (BONE, 1, 8), (SLANTED_BONE, 10, 1)))
    save_sprite_image("skull", SKULL)
    save_sprite_image(
        "skull_pile",
        compose_image(22, 16, (SLANTED_BONE, 14, 3), (SKULL, 7, 0), (mirror_image(SKULL), 3, 5), (SKULL, 10, 5),
                      (BONE, 0, 10), (SKULL, 7, 9)))
    save_sprite_image("remains", compose_image(28, 14, (SLANTED_BONE, 17, 0), (RIBS, 7, 4), (SKULL, 1, 3),
                                               (BONE, 19, 8)))
    save_sprite_image(
        "rubble",
        compose_image(24, 16, (BLOCK, 8, 1), (ROCK, 2, 5), (ROCK, 12, 6), (PEBBLE, 9, 11), (GRIT, 21, 4), (GRIT, 1, 13),
                      (GRIT, 19, 14)))
    save_sprite_image("pebbles", compose_image(16, 12, (PEBBLE, 2, 1), (PEBBLE, 9, 6), (GRIT, 11, 2), (GRIT, 4, 8)))
    save_sprite_image(
        "seashells",
        compose_image(16, 12, (SHELL, 1, 1), (parse_outlined_grid(".tt.. tytss .ssr."), 9, 6), (GRIT, 11, 2)))
    save_sprite_image(
        "glow_specks",
        compose_image(16, 12, (parse_prop_grid(".V. VCV .U."), 3, 2), (parse_prop_grid("V U"), 10, 6),
                      (parse_prop_grid("U"), 6, 9), (parse_prop_grid("U"), 13, 2)))
    save_sprite_image("drain", parse_prop_grid(DRAIN))
    save_sprite_image("cracks", parse_prop_grid(CRACKS))
    save_sprite_image("cobweb", parse_prop_grid(COBWEB))
    save_sprite_image("moss", draw_moss(1, 24, 16))
    save_sprite_image("moss_patch", draw_moss(2, 44, 24))
    save_sprite_image("straw", draw_straw(3, 28, 18, 20))
    save_sprite_image("bedding", draw_bedding())
    save_sprite_image("broken_paving", draw_broken_paving(4, 32, 22))
    save_sprite_image("mosaic", draw_mosaic())
    save_sprite_image("carpet", draw_carpet())
    save_sprite_image("puddle_small", draw_puddle(3, 28, 16))
    save_sprite_image("puddle", draw_puddle(7, 48, 28))
    save_sprite_image("pool", draw_puddle(12, 96, 56))


if __name__ == "__main__":
    main()
