"""Generates the full-height walls of the Cells and the Cisterns."""

from random import Random

from PIL import Image

from assets.first_person.scenery import WALL_HEIGHT, draw_masonry, draw_moulding, paste_with_shadow, save_scenery
from assets.lib.pixels import MOSS, STONE, WOOD, paste_image
from assets.lib.prop_grids import LEGEND, parse_prop_grid
from assets.lib.textures import TEXTURE_SIZE, list_pixels, make_noise, parse_ramp_grid, tint_pixels
from assets.tiles.draw_cisterns import BRICK

CORBEL = "4332 3321 3221 .21."
PIER = ("555544444443 433333333332 .1111111111. ..43333332.. "
        + "..44443332.. ..43333221.. ..33323221.. ..32222221.. ..00000000.. "
        "..44404432.. ..43303321.. ..33203221.. ..32202221.. ..00000000.. " * 3
        + ".4444433332. .3322222221. 444444333332 333223222221 322222222211 322222122211 222222222111 211111111110")
IRON_RING = "..ji.. ..ih.. .jhhi. j....i j....h i....h .iihh."
DRAIN = """
    ...443343...
    .4431111332.
    .31oioioio2.
    43ooioioio12
    31oojojojo12
    41ooioioio12
    31uuiuiuiu11
"""
BARNACLES = (".kj. kooi jiih", ".j...kj. joi.kooi .h..jiih")

BRICK_PIER = ("5555554444 4443443332 .11111111. " + ".55415443. .44314332. .43313332. .11111111. "
              ".51544414. .41443313. .41433312. .11111111. " * 4
              + "5555544443 4443333332 4333333322 3333323322 3332222221 2222222221 2222212211 1111111111")
FLANGE = ".oooo. odcbbo oeedco odkcbo occbbo ocjbao obbaao obaaao .oooo."
COLLAR = "ooooooooo odeedcbao ockdcjaao ooooooooo"
VALVE = """
    ..ooooo..
    .ottssro.
    otoosooro
    otoosooro
    osssyrrqo
    osoorooqo
    osoorooqo
    .orrqqqo.
    ..ooooo..
"""
GAUGE = "..ooo.. .oedco. oellkco odlrkbo ockkrbo .ocbbo. ..ooo.."
SPOUT = """
    ...5554...
    .55411442.
    .41oooo13.
    54oooooo32
    41oooooo12
    41oo00oo12
    43ouvvuo22
    .43vwvv22.
    .32vvwu21.
    ...uvvu...
"""


def draw_tide_line(random: Random, image: Image.Image, reach: int) -> None:
    """Stains the foot of a wall with weed."""
    tide, streaks, tufts = make_noise(random, 16, TEXTURE_SIZE), make_noise(random, 2, 8), make_noise(random, 2, 2)
    wet = [(x, y) for x, y in list_pixels(WALL_HEIGHT) if image.getpixel((x, y))[1] > 36
           and y > WALL_HEIGHT - (tide(x, 0) + streaks(x, y)) * reach / 2]
    tint_pixels(image, wet, MOSS[0], 0.6)
    tint_pixels(image, (point for point in wet if tufts(*point) > 0.7), MOSS[1], 0.45)


def draw_wall_face_tall() -> Image.Image:
    """Rough blocks between piers, under a corbelled cornice."""
    random = Random(61)
    blocks = (9, 12, 13, 15, 17)
    image = draw_masonry(random, STONE, [(9, blocks, 2), *((6, blocks, 2.625 - row * 0.1) for row in range(5)),
                                         (9, (16, 20, 24), 2.125)], 0.375, 0.9)
    draw_moulding(random, image, 0, "24330", STONE, 16)
    draw_moulding(random, image, 39, "431", STONE, 16)
    for left in range(2, TEXTURE_SIZE, 8):
        paste_with_shadow(image, parse_ramp_grid(CORBEL, STONE), left, 4)
    for left in (2, 66):
        tint_pixels(image, ((left + x, y) for x in (1, 10, 11) for y in range(8, 40)), STONE[0], 0.6)
        paste_with_shadow(image, parse_ramp_grid(PIER, STONE), left, 6)
    for left in (37, 117):
        tint_pixels(image, ((left + 2 + i, 27 + j) for i in (0, 1) for j in range(8 - i * 3)), WOOD[2], 0.3)
        paste_with_shadow(image, parse_prop_grid(IRON_RING), left, 21)
    draw_tide_line(random, image, 17)
    paste_image(image, parse_ramp_grid(DRAIN, STONE), 98, 41)
    for left, top in ((21, 43), (50, 44), (72, 42), (85, 45)):
        paste_with_shadow(image, parse_prop_grid(BARNACLES[left % 2]), left, top)
    return image


def draw_blind_arch(image: Image.Image, middle: int) -> None:
    """Sinks a bay into the brickwork under a ring of voussoirs."""
    for y in range(5, 40):
        for x in range(middle - 27, middle + 27):
            across, up = x + 0.5 - middle, max(0, 19 - y)
            inner, outer = (across / 23) ** 2 + (up / 9.5) ** 2, (across / 27) ** 2 + (up / 14) ** 2
            if inner < 1:
                tint_pixels(image, [(x, y)], BRICK[0], 0.55 if inner > 0.74 and y < 19 else 0.16)
            elif outer < 1 and y < 19:
                wedge = across * 16 / (up + 8) % 5
                tint_pixels(image, [(x, y)], BRICK[1 if wedge < 1.2 else 5 if outer > 0.86 else 4], 0.8)


def draw_pipes(random: Random, image: Image.Image) -> None:
    """Adds the copper main, and a riser with a valve and a gauge."""
    tarnish = make_noise(random, 8, 4)
    riser = parse_prop_grid(" ".join("o35421o" if tarnish(0, y) > 0.68 else "ocdcbao" for y in range(31)))
    paste_with_shadow(image, riser, 37, 0)
    paste_with_shadow(image, parse_prop_grid("ooooo ddccd bbbbb ooooo"), 43, 13)
    for part, x, y in ((COLLAR, 36, 4), (COLLAR, 36, 26), (VALVE, 36, 16), (GAUGE, 46, 11)):
        paste_with_shadow(image, parse_prop_grid(part), x, y)
    for x in range(TEXTURE_SIZE):
        for y, (copper, green) in enumerate(zip("ocdcbao", "o35421o"), 30):
            image.putpixel((x, y), LEGEND[green if tarnish(x, y) > 0.68 else copper])
        tint_pixels(image, [(x, 37)], BRICK[0], 0.6)
    for x in range(21, TEXTURE_SIZE, 32):
        paste_with_shadow(image, parse_prop_grid(FLANGE), x, 29)
        tint_pixels(image, ((x + 2 + i, y) for i in (0, 1) for y in range(38, 46 - i * 3)), MOSS[1], 0.6)


def draw_cistern_wall_tall() -> Image.Image:
    """An arcade of small bricks under a curtain of slime."""
    random = Random(62)
    image = draw_masonry(random, BRICK, [*((4, (7, 8, 8, 9), 3.25 - row * 0.06) for row in range(10)),
                                         (8, (16, 16, 12), 2.375)], 0.875, 0.7)
    for middle in (40, 104):
        draw_blind_arch(image, middle)
    draw_moulding(random, image, 0, "25431", BRICK, 8)
    draw_moulding(random, image, 40, "43", BRICK, 16)
    for left in (3, 67):
        tint_pixels(image, ((left + x, y) for x in (0, 9, 10) for y in range(7, 40)), BRICK[0], 0.6)
        paste_with_shadow(image, parse_ramp_grid(BRICK_PIER, BRICK), left, 5)
    drips, patches = make_noise(random, 2, TEXTURE_SIZE), make_noise(random, 8, TEXTURE_SIZE)
    for x in range(TEXTURE_SIZE):
        length = round(drips(x, 0) ** 3 * 18 * patches(x, 0) + 1)
        tint_pixels(image, ((x, y) for y in range(1, length + 1)), MOSS[2], 0.65)
        tint_pixels(image, [(x, length + 1)], BRICK[6] if length > 4 else MOSS[0], 0.6)
    tint_pixels(image, ((x, y) for x in range(101, 107) for y in range(24, WALL_HEIGHT - x * 5 % 7)), MOSS[1], 0.5)
    paste_with_shadow(image, parse_ramp_grid(SPOUT, BRICK), 99, 15)
    paste_image(image, parse_prop_grid("uvu .v. .vu .u. .v."), 102, 25)
    draw_tide_line(random, image, 12)
    draw_pipes(random, image)
    return image


if __name__ == "__main__":
    save_scenery("wall_face_tall", draw_wall_face_tall())
    save_scenery("cistern_wall_tall", draw_cistern_wall_tall())
