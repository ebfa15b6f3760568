"""Draws the doors and gates from the front, each shut and then locked."""

import math
from random import Random

from PIL import Image

from assets.first_person.scenery import GILT, WALL_HEIGHT, draw_masonry, save_scenery
from assets.lib.pixels import OUTLINE, STONE, TRANSPARENT, add_outline, make_sheet, paste_image
from assets.lib.prop_grids import compose_image, mirror_image, parse_outlined_grid, parse_prop_grid
from assets.lib.textures import make_noise, parse_ramp_grid, sample_ramp
from assets.props.draw_doors import PADLOCK, WARDEN_SEAL
from assets.props.draw_gates import BOSS_LEAF, HORNED_SKULL, PULLEY, draw_hoist
from assets.tiles.draw_library import OAK

WIDTH = 32
JAMB = "554o 543o 443o 433o 432o 211o " * 6 + "5554 4n32 nm32 mn32 3m21 2211"
KEYSTONE = parse_outlined_grid("6655 5544 5443 5443 .43.")
STRAP = "kkkjkkkjkk.k. jlijjlijjjjkj iihiiihiii.i. aaaaaaaaaa.a."
RING = parse_prop_grid(".yx.. .xb.. y..x. y..x. .xx.. .aa..")
WICKET = parse_prop_grid("jjjjjjji joioiooh jojojooh joioiooh ihhhhhhh")


def draw_jambs(image: Image.Image, top: int) -> None:
    post = parse_prop_grid(JAMB)
    post = post.crop((0, post.height - (WALL_HEIGHT - top), post.width, post.height))
    paste_image(image, post, 0, top)
    paste_image(image, mirror_image(post), WIDTH - post.width, top)


def draw_arch() -> Image.Image:
    """A round arch, with the wall above it filled in."""
    image = draw_masonry(Random(81), STONE, [(4, (7, 9), 2.5)] * 12, 0.75).crop((0, 0, WIDTH, WALL_HEIGHT))
    for y in range(WALL_HEIGHT):
        for x in range(WIDTH):
            across, up = abs(x - 15.5), max(0, 15.5 - y) * 1.1
            radius, wedge = math.hypot(across, up), math.atan2(up, across) / math.pi * 9 % 1
            if radius < 12:
                image.putpixel((x, y), TRANSPARENT)
            elif radius < 13 or 16.6 < radius < 17.6:
                image.putpixel((x, y), OUTLINE)
            elif radius < 17:
                image.putpixel((x, y), sample_ramp(STONE, 1.5 if wedge > 0.8 else 3 + (radius - 13) * 0.55))
    draw_jambs(image, 16)
    paste_image(image, KEYSTONE, 13, -1)
    return image


def draw_square_frame() -> Image.Image:
    lintel = parse_prop_grid(" ".join(["6" * 18 + "5" * 14, "54444442" * 4, "43234322" * 4, "42323242" * 4,
                                       "33333321" * 4, "yyzyyxyy" * 4, "o" * WIDTH]))
    image = compose_image(WIDTH, WALL_HEIGHT, (lintel, 0, 0))
    draw_jambs(image, lintel.height)
    return image


def draw_grille(spacing: int, rails: range, left: int) -> Image.Image:
    """Spiked bars behind riveted rails, with clear pixels between."""
    image = Image.new("RGBA", (WIDTH, WALL_HEIGHT))
    columns = range(left, WIDTH - 4, spacing)
    for x in columns:
        paste_image(image, parse_prop_grid("jh " * 44 + "ki kh k. j."), x, 0)
    for y in rails:
        paste_image(image, parse_prop_grid("j" * WIDTH + " " + "h" * WIDTH), 0, y)
        for x in columns:
            paste_image(image, parse_prop_grid("lj ih oo"), x, y)
    return image


def add_locked_row(image: Image.Image, middle: int = 28) -> Image.Image:
    """Adds a second row, with two chains that cross behind a padlock."""
    chain = Image.new("RGBA", image.size)
    for step in range(7):
        paste_image(chain, parse_prop_grid(".kl. k..k .jj." if step % 2 else ".... lkkj ...."), 2 + step * 4,
                    middle - 8 + step * 2)
    chain = add_outline(chain)
    return make_sheet([[image], [compose_image(*image.size, (image, 0, 0), (chain, 0, 0), (mirror_image(chain), 0, 0),
                                               (PADLOCK, 11, middle - 4))]])


def draw_door_face() -> Image.Image:
    grain = make_noise(Random(82), 1, 8)
    image = Image.new("RGBA", (WIDTH, WALL_HEIGHT))
    for y in range(WALL_HEIGHT):
        for x in range(WIDTH):
            level = (4.75, 4, 3.75, 2)[x % 4] + (round(grain(x, y) * 2) - 1) * 0.5 - max(0, y - 43, 11 - y) * 0.4
            image.putpixel((x, y), OAK[0] if x == 15 else sample_ramp(OAK, level))
    for y in (17, 38):
        paste_image(image, parse_prop_grid(STRAP), 1, y)
        paste_image(image, mirror_image(parse_prop_grid(STRAP)), 18, y)
    return add_locked_row(compose_image(WIDTH, WALL_HEIGHT, (image, 0, 0), (RING, 10, 27), (RING, 18, 27),
                                        (WICKET, 12, 9), (draw_arch(), 0, 0)))


def draw_portcullis_face() -> Image.Image:
    return add_locked_row(compose_image(WIDTH, WALL_HEIGHT, (draw_grille(5, range(12, 44, 9), 5), 0, 0),
                                        (draw_arch(), 0, 0),
                                        (draw_hoist(24, 0), -1, 6), (draw_hoist(24, 0), 28, 6), (PULLEY[0], -1, 0),
                                        (PULLEY[0], 24, 0)))


def draw_stair_gate_face() -> Image.Image:
    image = draw_grille(4, range(14, 44, 13), 7)
    for x in range(6, 26, 4):
        for y in (19, 32):
            paste_image(image, parse_ramp_grid(".54. 5432 .32.", GILT), x, y + 1)
    return add_locked_row(compose_image(WIDTH, WALL_HEIGHT, (image, 0, 0), (draw_square_frame(), 0, 0),
                                        (WARDEN_SEAL, 10, 0)))


def draw_boss_door_face() -> Image.Image:
    leaf = compose_image(16, 41, (BOSS_LEAF.crop((0, 7, 16, 8)).resize((16, 41)), 0, 0),
                         (BOSS_LEAF.crop((0, 3, 16, 30)), 0, 14))
    fangs = add_outline(compose_image(26, 6, (parse_prop_grid("lkj." * 6 + " " + "lkj." * 6 + " " + ".k.." * 6), 1, 1)))
    return add_locked_row(compose_image(WIDTH, WALL_HEIGHT, (leaf, 0, 7), (mirror_image(leaf), 16, 7), (fangs, 3, 6),
                                        (draw_square_frame(), 0, 0), (HORNED_SKULL, 3, 0)), 31)


if __name__ == "__main__":
    save_scenery("door_face", draw_door_face())
    save_scenery("portcullis_face", draw_portcullis_face())
    save_scenery("stair_gate_face", draw_stair_gate_face())
    save_scenery("boss_door_face", draw_boss_door_face())
