"""Generates the brick, mud and water of the Cisterns."""

import math
from random import Random

from PIL import Image

from assets.lib.pixels import (MOSS, STONE, Colour, make_emissive_colour, parse_colour, parse_ramp, paste_image,
                               save_sprite_image)
from assets.lib.prop_grids import LEGEND, parse_prop_grid
from assets.lib.textures import (
    FACE_HEIGHT, TEXTURE_SIZE, Layout, darken_pixels, find_joints, list_pixels, make_block_row_layout, make_cracks,
    make_noise, mix_colours, parse_ramp_grid, remap_ramp, render_texture, sample_ramp, scatter_parts, shade_stones,
    tint_pixels,
)

BRICK = parse_ramp("10191f 1a2c2a 294238 3d5c46 5c7e54 8aa56c c0d49a")
MUD = parse_ramp("171018 261a1f 382826 4d392e 685038 8f7450 c0a678")
SHALLOWS = parse_ramp("0f2238 143450 1a4a68 22647e 35869a 62b4b8 a0e4d8")
DEPTHS = parse_ramp("070b1c 0a142c 0e203e 143054 1c4f7c 2f93b0 7ff0e0")


def make_basket_weave_layout() -> Layout:
    def get_brick_id(x: int, y: int) -> int:
        across = y if (x // 16 + y // 16) % 2 else x
        return (y // 16 * 8 + x // 16) * 3 + across % 16 * 3 // 16
    return {(x, y): get_brick_id(x, y) for x, y in list_pixels()}


def draw_cistern_floor() -> Image.Image:
    random = Random(21)
    layout = make_basket_weave_layout()
    mortar = find_joints(layout)
    image = shade_stones(random, layout, mortar, lambda _: random.choice((2.625, 2.875, 3, 3, 3.125, 3.25)), 1.875,
                         0.55)
    darken_pixels(image, make_cracks(random, layout, mortar, 40), 0.35)
    image = remap_ramp(image, BRICK)
    patches, tufts = make_noise(random, 16, 16), make_noise(random, 2, 2)
    growth = {point: patches(*point) + tufts(*point) * 0.25 + (point in mortar) * 0.14 for point in layout}
    tint_pixels(image, (point for point in layout if growth[point] > 0.93), MOSS[1], 0.55)
    tint_pixels(image, (point for point in layout if growth[point] > 0.96 and tufts(*point) > 0.72), MOSS[2], 0.35)
    return image


def draw_cistern_wall() -> Image.Image:
    """Small bricks under a curtain of slime, with a copper main running along them."""
    random = Random(22)
    layout = make_block_row_layout(random, 6, 4, (7, 8, 8, 9))
    image = remap_ramp(shade_stones(random, layout, find_joints(layout, False),
                                    lambda stone_id: 3.25 - stone_id // TEXTURE_SIZE * 0.2
                                    + random.choice((-0.5, 0, 0, 0.25)), 0.75, 0.7),
                       BRICK)
    drips, tarnish = make_noise(random, 2, TEXTURE_SIZE), make_noise(random, 8, 4)
    for x in range(TEXTURE_SIZE):
        length = round(drips(x, 0) ** 3 * 14 * tarnish(x, 40) + 1)
        tint_pixels(image, ((x, y) for y in range(length)), MOSS[2], 0.65)
        tint_pixels(image, [(x, length)], BRICK[6] if length > 4 else MOSS[0], 0.6)
        for y, (copper, green) in enumerate(zip("ocdcbao", "o35421o"), 13):
            image.putpixel((x, y), LEGEND[green if tarnish(x, y) > 0.64 else copper])
        tint_pixels(image, [(x, 20), (x, 0)], BRICK[0], 0.6)
    for x in range(13, TEXTURE_SIZE, 32):
        paste_image(image, parse_prop_grid(".oooo. odcbbo oeedco odkcbo occbbo ocjbao obbaao obaaao .oooo."), x, 12)
        tint_pixels(image, ((x + 2 + i, y) for i in (0, 1) for y in range(21, FACE_HEIGHT - i * 2)), MOSS[1], 0.6)
    return image


def draw_cistern_top() -> Image.Image:
    random = Random(23)
    layout = {(x, y): y // 8 * 32 + x // 4 for x, y in list_pixels()}
    image = remap_ramp(shade_stones(random, layout, find_joints(layout, False), lambda _: random.choice((3.5, 3.75, 4)),
                                    2.25, 0.7),
                       BRICK)
    patches, tufts = make_noise(random, 8, 8), make_noise(random, 2, 2)
    tint_pixels(image, (point for point in layout if patches(*point) + tufts(*point) * 0.3 > 0.85), MOSS[1], 0.8)
    return image


def draw_cistern_grate() -> Image.Image:
    """Riveted iron panels over black water."""
    random = Random(24)
    panel = parse_prop_grid(" ".join(["jjiiiiiiiiiiijih", "jkiiiiiiiiiiikhh"] + ["iioooioooioooih0", "ii000i000i000ih0",
                                                                                 "ii111i111i111ih0",
                                                                                 "iijjijjjijjijih0"] * 3
                                     + ["ijhhhhhhhhhhhjh0", "0" * 16]))
    rust, gleam = make_noise(random, 8, 8), make_noise(random, 8, 4)

    def get_colour(x: int, y: int) -> Colour:
        iron: Colour = panel.getpixel((x % 16, y % 16))
        if iron == STONE[1]:
            return make_emissive_colour(DEPTHS[3]) if gleam(x, y) > 0.7 else iron
        if iron[0] < 40:
            return iron
        return mix_colours(mix_colours(iron, BRICK[2], 0.4), LEGEND["c"], 0.45 if rust(x, y) > 0.66 else 0)
    return render_texture(get_colour)


def draw_mud() -> Image.Image:
    """Wet folds, lit from above, with bubbles and sunken twigs."""
    random = Random(25)
    broad, fine = make_noise(random, 16, 8), make_noise(random, 8, 4)

    def get_terrace_level(x: int, y: int) -> int:
        return int((broad(x, y % TEXTURE_SIZE) * 0.75 + fine(x, y % TEXTURE_SIZE) * 0.25) * 4.4)

    def get_colour(x: int, y: int) -> Colour:
        level, level_above = get_terrace_level(x, y), get_terrace_level(x, y - 1)
        return sample_ramp(MUD, 2.125 + level * 0.25
                           + (1.25 if level > level_above else -0.75 if level < level_above else 0))
    image = render_texture(get_colour)
    scatter_parts(random, image,
                  [parse_ramp_grid(text, MUD) for text in (".44. 4532 3332 .11.", "54 21", ".111. 10001 .444.",
                                                           "55.4", "4", "44.... 1144.4 ..1141", "5")], 16)
    return image


def draw_water() -> Image.Image:
    """The troughs glow faintly, so that they stay blue while the crests catch the lantern."""
    random = Random(26)
    paving, swell, ripple = find_joints(make_basket_weave_layout(), False), make_noise(random, 32,
                                                                                       16), make_noise(random, 16, 2)

    def get_height(x: int, y: int) -> float:
        bob = round(0.9 * math.sin((x / 16 + y // 8 / 4) * math.tau))
        return ripple(x, y + bob) * 0.8 + swell(x, y) * 0.2

    def get_colour(x: int, y: int) -> Colour:
        sway, height = round(1.2 * math.sin(y * math.tau / 8)), get_height(x, y)
        if height > 0.72 >= get_height(x, y - 1):
            return sample_ramp(SHALLOWS, 4.25 if height > 0.77 else 3)
        level = 2 if height > 0.62 else 1.5 if height > 0.36 else 1.25
        return make_emissive_colour(sample_ramp(SHALLOWS, level - 0.25 * (((x + sway) % TEXTURE_SIZE, y) in paving)))
    image = render_texture(get_colour)
    rings = ("..3333.. 33....33 ..2222..", "344.3", ".33. 3..3", "33")
    scatter_parts(random, image,
                  [parse_ramp_grid(text, [make_emissive_colour(colour) for colour in SHALLOWS]) for text in rings], 16)
    return image


def draw_deep_water() -> Image.Image:
    random = Random(27)
    swell, chop = make_noise(random, 32, 8), make_noise(random, 8, 2)
    image = render_texture(lambda x, y: make_emissive_colour(
        sample_ramp(DEPTHS,
                    int((swell(x, y) * 0.7 + chop(x, y) * 0.3) * 4 + 1) * 0.375)))
    crests = [*DEPTHS[:3], make_emissive_colour(DEPTHS[3]), make_emissive_colour(parse_colour("1a456e")), DEPTHS[5]]
    scatter_parts(random, image,
                  [parse_ramp_grid(text, crests) for text in ("...44.... .340043.. 300..0033", "..44.. 340033",
                                                              "33443", "..3454... 3400..433", "333.3")], 16)
    return image


if __name__ == "__main__":
    save_sprite_image("cistern_floor", draw_cistern_floor())
    save_sprite_image("cistern_wall", draw_cistern_wall())
    save_sprite_image("cistern_top", draw_cistern_top())
    save_sprite_image("cistern_grate", draw_cistern_grate())
    save_sprite_image("mud", draw_mud())
    save_sprite_image("water", draw_water())
    save_sprite_image("deep_water", draw_deep_water())
