"""Generates the seamless floor and wall textures of the Cells."""

import math
from random import Random

from PIL import Image

from assets.lib.pixels import MOSS, WATER, parse_colour, save_sprite_image
from assets.lib.textures import (
    FACE_HEIGHT, TEXTURE_SIZE, Layout, darken_pixels, find_joints, make_block_row_layout, make_cracks, make_noise,
    make_pebble_layout, make_slab_layout, mix_colours, sample_stone_ramp, shade_stones,
)


def draw_flagstone() -> Image.Image:
    random = Random(11)
    layout = make_slab_layout(random, [(2, 2), (3, 2), (3, 2), (2, 3), (3, 3), (4, 2), (2, 1)])
    mortar = find_joints(layout)
    image = shade_stones(random, layout, mortar, lambda _: random.choice((2.5, 2.75, 2.875, 2.875, 3, 3.125)), 1.625,
                         0.7)
    darken_pixels(image, make_cracks(random, layout, mortar, 34), 0.4)
    return image


def draw_cobbles() -> Image.Image:
    random = Random(4)
    layout = make_pebble_layout(random, 12, 16, 0.28)
    return shade_stones(random, layout, find_joints(layout, False), lambda _: random.choice((2.5, 2.625, 2.75, 3)),
                        1.75, 0.6)


def draw_wet_stone() -> Image.Image:
    random = Random(8)
    layout = make_pebble_layout(random, 6, 8, 0.36)
    mortar = find_joints(layout, False)
    image = shade_stones(random, layout, mortar, lambda _: random.choice((2.625, 2.75, 2.875, 3.125)), 1.75, 0.7)
    darken_pixels(image, make_cracks(random, layout, mortar, 24), 0.4)
    patches, tufts = make_noise(random, 16, 16), make_noise(random, 2, 2)
    for x, y in layout:
        near = sum(((x + i) % TEXTURE_SIZE, (y + j) % TEXTURE_SIZE) in mortar for i in range(-2, 3)
                   for j in range(-2, 3))
        growth = patches(x, y) * 0.8 + tufts(x, y) * 0.3 + min(near, 7) * 0.05
        colour = mix_colours(image.getpixel((x, y)), WATER[0], 0.15)
        if growth > 1:
            colour = mix_colours(colour, MOSS[1] if tufts(x, y) > 0.55 else MOSS[0], 0.7)
        image.putpixel((x, y), colour)
    return image


def draw_hall_tiles() -> Image.Image:
    """Octagons in two tones, with a small brass-centred diamond where four meet."""
    random = Random(2)
    layout: Layout = {}
    for y in range(TEXTURE_SIZE):
        for x in range(TEXTURE_SIZE):
            across, down = (x + 9) % 16 - 8, (y + 9) % 16 - 8
            column, row = (x + 9) // 16 % 8, (y + 9) // 16 % 8
            inset = (column + row) % 2 == 0 and abs(across - 0.25) + abs(down - 0.25) < 5
            layout[x, y] = 64 + row * 8 + column if inset else y // 16 * 8 + x // 16
    mortar = find_joints(layout, False)

    def get_tone(stone_id: int) -> float:
        return 1.75 if stone_id >= 64 else (2.25, 2.875)[(stone_id + stone_id // 8) % 2] + random.choice((0, 0, 0.125))
    image = shade_stones(random, layout, mortar, get_tone, 1.375, 0.55)
    darken_pixels(image, make_cracks(random, layout, mortar, 20), 0.35)
    for (x, y), stone_id in layout.items():
        if stone_id >= 64 and math.hypot((x + 9) % 16 - 8, (y + 9) % 16 - 8) <= 1:
            image.putpixel((x, y), mix_colours(sample_stone_ramp(3), parse_colour("b57d4a"), 0.6))
    return image


def draw_wall_face() -> Image.Image:
    """Four courses that darken toward a weedy tide line."""
    random = Random(6)
    layout = make_block_row_layout(random, 4, FACE_HEIGHT // 4, (9, 12, 13, 15, 17))
    mortar = find_joints(layout)
    image = shade_stones(random, layout, mortar,
                         lambda stone_id: 2.625 - stone_id // TEXTURE_SIZE * 0.25
                         + random.choice((-0.375, -0.125, 0, 0, 0.25)), 0.125, 1)
    darken_pixels(image, make_cracks(random, layout, mortar, 18), 0.8)
    tide, streaks = make_noise(random, 16, TEXTURE_SIZE), make_noise(random, 2, 8)
    for x, y in layout:
        if (x, y) not in mortar and y > 25 - tide(x, 0) * 7 - streaks(x, y) * 6:
            image.putpixel((x, y), mix_colours(image.getpixel((x, y)), MOSS[0], 0.65))
    darken_pixels(image, {(x, 0) for x in range(TEXTURE_SIZE)}, 0.7)
    return image


def draw_wall_top() -> Image.Image:
    """Capstones on an 8-pixel grid, so that a rim shows whole stones in either orientation."""
    random = Random(3)
    layout = make_slab_layout(random, [(2, 2), (2, 2), (2, 1), (1, 2)])
    return shade_stones(random, layout, find_joints(layout, False), lambda _: random.choice((3.75, 3.875, 4.125)), 2.25,
                        0.7)


if __name__ == "__main__":
    save_sprite_image("flagstone", draw_flagstone())
    save_sprite_image("cobbles", draw_cobbles())
    save_sprite_image("wet_stone", draw_wet_stone())
    save_sprite_image("hall_tiles", draw_hall_tiles())
    save_sprite_image("wall_face", draw_wall_face())
    save_sprite_image("wall_top", draw_wall_top())
