"""Generates a seamless ceiling for each theme. Light is even from all sides, since a ceiling is seen from any."""

import math
from random import Random

from PIL import Image

from assets.first_person.scenery import GILT, draw_masonry, save_scenery
from assets.lib.pixels import MOSS, OUTLINE, STONE, Colour, paste_image
from assets.lib.textures import (
    TEXTURE_SIZE, Layout, find_joints, list_pixels, make_noise, mix_colours, parse_ramp_grid, remap_ramp,
    render_texture, sample_ramp, shade_stones, tint_pixels,
)
from assets.tiles.draw_cisterns import BRICK
from assets.tiles.draw_crypt import ASH, SKULL
from assets.tiles.draw_library import INDIGO, OAK
from assets.tiles.draw_throne import CRIMSON, MARBLE

STAR = "...3... ...4... ..454.. 3456543 ..454.. ...4... ...3..."


def get_line_distance(position: int, period: int) -> int:
    """Returns the distance in whole pixels to the nearest of a set of evenly spaced lines."""
    return min(position % period, period - 1 - position % period)


def draw_cell_ceiling() -> Image.Image:
    """Slabs carried on iron-strapped beams."""
    random = Random(71)
    slabs = draw_masonry(random, STONE, [(8, (12, 16, 20), 1.875)] * 16, 0.625, 0.45)
    grain = make_noise(random, 16, 1)

    def get_colour(x: int, y: int) -> Colour:
        beam, strap = get_line_distance(y, 32), get_line_distance(x + 16, 64)
        if beam > 3:
            return mix_colours(slabs.getpixel((x, y)), OUTLINE, {4: 0.7, 5: 0.4, 6: 0.2}.get(beam, 0))
        if strap < 2:
            return sample_ramp(ASH, 4 if beam == 2 and strap == 0 else 2.5 - strap * 0.75)
        return sample_ramp(OAK, (2.25, 2.25, 2.5, 1.25)[beam] + (round(grain(x, y) * 2) - 1) * 0.5)
    return render_texture(get_colour)


def draw_cistern_ceiling() -> Image.Image:
    """Brick groin vaults between broad ribs, patched with slime."""
    random = Random(72)

    def get_brick_id(x: int, y: int) -> int:
        turned = get_line_distance(x, 64) < get_line_distance(y, 64)
        along, across = (y, x) if turned else (x, y)
        if get_line_distance(across, 64) < 4:
            return -1 - turned - 2 * (along // 4 + (across + 4) % TEXTURE_SIZE // 64 * 32)
        return turned + 2 * (across // 4 * 16 + (along + across // 4 % 2 * 4) % TEXTURE_SIZE // 8)
    layout: Layout = {(x, y): get_brick_id(x, y) for x, y in list_pixels()}
    image = remap_ramp(shade_stones(random, layout, find_joints(layout, False),
                                    lambda stone_id: (3 if stone_id < 0 else 2.25)
                                    + random.choice((-0.375, 0, 0, 0.25)), 1, 0.3),
                       BRICK)
    for gap, fraction in ((4, 0.6), (5, 0.35), (6, 0.15)):
        tint_pixels(image, ((x, y) for x, y in layout
                            if min(get_line_distance(x, 64), get_line_distance(y, 64)) == gap), BRICK[0], fraction)
    patches, tufts = make_noise(random, 16, 16), make_noise(random, 2, 2)
    slime = [point for point in layout if patches(*point) + tufts(*point) * 0.3 > 1]
    tint_pixels(image, slime, MOSS[1], 0.28)
    tint_pixels(image, (point for point in slime if tufts(*point) > 0.78), MOSS[2], 0.4)
    for x in (28, 92):
        for y in (28, 92):
            paste_image(image,
                        parse_ramp_grid("..3443.. .411114. 31o2o213 41222214 41o2o214 31o2o213 .411114. ..3443..",
                                        BRICK), x, y)
    return image


def draw_crypt_ceiling() -> Image.Image:
    """Ribs like backbones, which cross at a skull."""
    webbing = draw_masonry(Random(73), ASH, [(8, (8, 12, 16), 2)] * 16, 1, 0.4)

    def get_colour(x: int, y: int) -> Colour:
        near, far = sorted((get_line_distance(x, 64), get_line_distance(y, 64)))
        boss = math.hypot(31.5 - near, 31.5 - far)
        if boss < 8:
            return sample_ramp(ASH, 0.5 if boss < 5.6 or boss > 7 else 3.5)
        if near < 3:
            return sample_ramp(ASH, (3.25, 2.75, 2)[near] - (far % 8 == 7))
        if far - near < 3:
            return sample_ramp(ASH, (3.875, 3.25, 2.25)[far - near] - 1.25 * ((far + near) % 8 < 2))
        return mix_colours(webbing.getpixel((x, y)), OUTLINE, max(0, 0.55 - (min(near, far - near) - 3) * 0.16))
    image = render_texture(get_colour)
    for x in (28, 92):
        for y in (28, 92):
            paste_image(image, parse_ramp_grid(SKULL, [mix_colours(colour, ASH[1], 0.35) for colour in ASH]), x, y)
    return image


def draw_library_ceiling() -> Image.Image:
    """Oak coffers, each painted with a piece of a star chart."""
    random = Random(74)
    along, down = make_noise(random, 8, 1), make_noise(random, 1, 8)

    def get_colour(x: int, y: int) -> Colour:
        across, up = get_line_distance(x, 32), get_line_distance(y, 32)
        depth = min(across, up)
        if max(across, up) < 2:
            return GILT[2 if across + up == 0 else 1]
        if depth < 7:
            grain = down(x, y) if across < up else along(x, y)
            return sample_ramp(OAK, (2.5, 2.5, 3.25, 0.75, 1.5, 2.5, 0.5)[depth] + round(grain) * 0.375)
        if depth > 7 and random.random() < 0.035:
            return mix_colours(GILT[4], INDIGO[0], random.choice((0.3, 0.6)))
        return sample_ramp(INDIGO, 0.5 if 6.5 < math.hypot(15.5 - across, 15.5 - up) < 7.5 else 0)
    image = render_texture(get_colour)
    emblems = (STAR, "..443.. .43.... 453.... 453.... 453...2 .443.2. ..332..")
    for x in range(12, TEXTURE_SIZE, 32):
        for y in range(12, TEXTURE_SIZE, 32):
            paste_image(image, parse_ramp_grid(emblems[(x + y) // 32 % 2],
                                               [mix_colours(gold, INDIGO[0], 0.35) for gold in GILT]), x, y)
    return image


def draw_throne_ceiling() -> Image.Image:
    """Octagonal marble coffers, with a gilt rosette on crimson in each."""
    cloud = make_noise(Random(75), 8, 8)

    def get_colour(x: int, y: int) -> Colour:
        across, up = get_line_distance(x, 32), get_line_distance(y, 32)
        depth, radius = min(across, up, across + up - 8), math.hypot(15.5 - across, 15.5 - up)
        petal = math.cos(8 * math.atan2(15.5 - up, 15.5 - across))
        if across + up < 4:
            return sample_ramp(GILT, 3 - (across + up) * 0.6)
        if radius < 5.2 + petal:
            return sample_ramp(GILT, 4 if radius < 1.6 else 1 if radius < 2.6 else 2.25 + petal * 0.75)
        if depth > 5:
            return mix_colours(CRIMSON[1], MARBLE[0], 0.65 if depth == 6 else 0.35)
        if depth == 3:
            return sample_ramp(GILT, 1.5 + (across + up) % 2 * 0.5)
        return sample_ramp(MARBLE, {2: 2.5, 4: 0.625, 5: 1.375}.get(depth, 1.5) + round(cloud(x, y) * 2) / 8)
    return render_texture(get_colour)


if __name__ == "__main__":
    save_scenery("cell_ceiling", draw_cell_ceiling())
    save_scenery("cistern_ceiling", draw_cistern_ceiling())
    save_scenery("crypt_ceiling", draw_crypt_ceiling())
    save_scenery("library_ceiling", draw_library_ceiling())
    save_scenery("throne_ceiling", draw_throne_ceiling())
