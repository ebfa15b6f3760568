"""Generates the full-height bookcases of the Library."""

from random import Random

from PIL import Image

from assets.first_person.scenery import WALL_HEIGHT, draw_moulding, paste_with_shadow, save_scenery
from assets.lib.pixels import paste_image
from assets.lib.prop_grids import parse_prop_grid
from assets.lib.textures import TEXTURE_SIZE, list_pixels, parse_ramp_grid, tint_pixels
from assets.tiles.draw_library import OAK, fill_bookshelf

SHELF = "0000011153"
UPRIGHT = "5543 6653 .32. " + "4321 " * 11 + "5x32 " + "4321 " * 9 + "5x32 " + "4321 " * 10 + "5543 " + "4332 " * 8
CUPBOARD = """
    11111111111112
    12222222222224
    1234444y444324
    1233333x333324
    12222222222224
    24444444444444
"""
SCROLL = ".lk. lijk kjij .jj."
LADDER = "ec.....ec db.....db dbeeeeddb dbbbbbbdb db.....db " * 9


def draw_scroll_rack(image: Image.Image, left: int, foot: int) -> None:
    """Fills one shelf with rolled charts, seen end on."""
    for x in (0, 4, 8, 15, 19, 23):
        paste_image(image, parse_prop_grid(SCROLL), left + x, foot - 4)
    for x in (2, 6, 21):
        paste_image(image, parse_prop_grid(SCROLL), left + x, foot - 7)
    paste_image(image, parse_ramp_grid("42 " * 8, OAK), left + 13, foot - 8)


def draw_library_wall_tall() -> Image.Image:
    """Three shelves over cupboards, under a dentil cornice, with a ladder in one bay."""
    random = Random(65)
    image = Image.new("RGBA", (TEXTURE_SIZE, WALL_HEIGHT))
    draw_moulding(random, image, 0, "2541143" + SHELF * 3 + "4" + "1" + "3333333" + "42", OAK)
    for left in range(0, TEXTURE_SIZE, 4):
        paste_image(image, parse_ramp_grid("543 432", OAK), left, 3)
    for left in range(0, TEXTURE_SIZE, 32):
        for foot in (15, 25, 35):
            if (left, foot) in ((32, 35), (96, 15)):
                draw_scroll_rack(image, left + 2, foot)
            else:
                fill_bookshelf(random, image, left + 2, left + 30, foot)
        for x in (2, 16):
            paste_image(image, parse_ramp_grid(CUPBOARD, OAK), left + x, 39)
    for left in range(-2, TEXTURE_SIZE - 2, 32):
        paste_with_shadow(image, parse_ramp_grid(UPRIGHT, OAK), left, 5, 0.3)
    paste_with_shadow(image, parse_prop_grid(LADDER), 83, 5, 0.7)
    tint_pixels(image, list_pixels(WALL_HEIGHT), OAK[1], 0.08)
    return image


if __name__ == "__main__":
    save_scenery("library_wall_tall", draw_library_wall_tall())
