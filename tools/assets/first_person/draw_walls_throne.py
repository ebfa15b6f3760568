"""Generates the full-height marble wall of the Throne, and its arcade of sea windows."""

from collections.abc import Callable
from random import Random

from PIL import Image

from assets.first_person.scenery import GILT, SKY, WALL_HEIGHT, draw_moulding, paste_with_shadow, save_scenery
from assets.lib.pixels import Colour, paste_image
from assets.lib.textures import TEXTURE_SIZE, list_pixels, mix_colours, parse_ramp_grid, tint_pixels
from assets.tiles.draw_throne import CRIMSON, MARBLE, make_veins

PILASTER = ("zyzzyyyx yxyxxyxb .yzyyxb. .xxxxbb. " + ".536352. " * 25 + ".zyyyxx. 65555543 43333322")
SHAFT = "zyyx .yx. " + ".53. " * 14 + "zyxx " + ".53. " * 13 + "zyyx 5443"
SCALLOP = """
    ....565....
    .55.545.43.
    5545352434.
    54453524332
    35443423421
    .354342421.
    ..3444321..
    ...24321...
    ..4543332..
"""
TRIDENT = """
    ....5....
    5..554..4
    54..5..43
    5...5...3
    5...5...3
    54..5..43
    .5445433.
    ...453...
    ....4....
    ...543...
    ....4....
    ....4....
    ....4....
    ....3....
"""
LANCET_WIDTHS = (2, 4, 6, 8, 8, 10, 10, *[12] * 21)


def draw_marble_wall(random: Random) -> Image.Image:
    """Bare marble between a gilt wave frieze and a dark dado."""
    image = Image.new("RGBA", (TEXTURE_SIZE, WALL_HEIGHT))
    draw_moulding(random, image, 0, "3511111" + "2" + "3" * 30 + "5422222231", MARBLE)
    draw_moulding(random, image, 6, "3", GILT)
    draw_moulding(random, image, 40, "2", GILT)
    for left in range(0, TEXTURE_SIZE, 8):
        paste_image(image, parse_ramp_grid("..4543.. .43..2.. 42.33333", GILT), left, 2)
    for left in range(1, TEXTURE_SIZE, 16):
        paste_image(image, parse_ramp_grid("11111111111112 12222332222223 23333333333333", MARBLE), left, 42)
    return image


def draw_panel(width: int, height: int) -> Image.Image:
    inside = width - 4
    rows = ["1" * (width - 1) + "3", "1" + "2" * (width - 2) + "5", *["12" + "3" * inside + "45"] * (height - 4),
            "12" + "4" * inside + "45", "3" + "5" * (width - 1)]
    return parse_ramp_grid(" ".join(rows), MARBLE)


def draw_hanging() -> Image.Image:
    """Swallow-tailed crimson cloth with a gold hem and trident."""
    image = Image.new("RGBA", (17, 27))
    for x, fold in enumerate("012322232223210"):
        length = 20 + abs(x - 7) * 6 // 7
        image.paste(GILT[3] if fold == "0" else CRIMSON[int(fold)], (x + 1, 1, x + 2, length))
        image.putpixel((x + 1, 2), CRIMSON[1])
        image.putpixel((x + 1, length), GILT[4])
    paste_image(image, parse_ramp_grid("54444444444444443 3...............2", GILT), 0, 0)
    paste_image(image, parse_ramp_grid(TRIDENT, GILT), 4, 4)
    return image


def apply_weathering(random: Random, image: Image.Image) -> Image.Image:
    """Veins the marble and brings it down to the tone of the top-down wall."""
    tint_pixels(image, ((x, y) for x, y in make_veins(random) if 8 < y < 38), MARBLE[0], 0.15)
    tint_pixels(image, list_pixels(WALL_HEIGHT), MARBLE[0], 0.24)
    return image


def draw_throne_wall_tall() -> Image.Image:
    """Panels between fluted pilasters, bearing scallops and hangings by turns."""
    random = Random(66)
    image = draw_marble_wall(random)
    for left in range(0, TEXTURE_SIZE, 32):
        paste_image(image, draw_panel(20, 27), left + 6, 9)
    image = apply_weathering(random, image)
    for left in range(0, TEXTURE_SIZE, 32):
        pilaster = parse_ramp_grid(PILASTER, [mix_colours(colour, MARBLE[0], 0.22) for colour in MARBLE])
        paste_with_shadow(image, pilaster, left - 4, 7, 0.3)
        if left == 32:
            paste_with_shadow(image, draw_hanging(), left + 7, 9, 0.35)
        elif left == 96:
            paste_with_shadow(image, parse_ramp_grid(TRIDENT, GILT), left + 11, 15, 0.35)
        else:
            paste_with_shadow(image, parse_ramp_grid(SCALLOP, GILT), left + 10, 17, 0.35)
    return image


def draw_arcade(view: Callable[[int, int], Colour]) -> Image.Image:
    """A lancet to every tile, with the view behind them all."""
    random = Random(67)
    image = apply_weathering(random, draw_marble_wall(random))
    opening = {(middle - width // 2 + i, y) for middle in range(8, TEXTURE_SIZE, 16)
               for y, width in enumerate(LANCET_WIDTHS, 9) for i in range(width)}
    for reach, colour in ((2, MARBLE[4]), (1, MARBLE[0])):
        rim = {point for x, y in opening for point in ((x - reach, y), (x + reach, y), (x, y - reach))}
        tint_pixels(image, rim, colour, 0.9)
    for left in range(-2, TEXTURE_SIZE - 2, 16):
        paste_with_shadow(image, parse_ramp_grid(SHAFT, MARBLE), left, 7, 0)
    for x, y in opening:
        image.putpixel((x, y), view(x, y))
    return image


def draw_sea_window_open() -> Image.Image:
    """The arcade with its lancets open to the sky."""
    return draw_arcade(lambda x, y: SKY)


if __name__ == "__main__":
    save_scenery("throne_wall_tall", draw_throne_wall_tall())
    save_scenery("sea_window_open", draw_sea_window_open())
