"""Generates the marble, carpet and sea windows of the Throne."""

from random import Random

from PIL import Image

from assets.lib.pixels import Colour, make_emissive_colour, parse_ramp, paste_image, save_sprite_image
from assets.lib.prop_grids import LEGEND
from assets.lib.textures import (
    FACE_HEIGHT, TEXTURE_SIZE, make_noise, mix_colours, parse_ramp_grid, render_texture, sample_ramp,
)

MARBLE = parse_ramp("1f2033 383a50 565870 787a8e 9c9ca8 c0bec0 e6e2d6")
CRIMSON = parse_ramp("3d1028 6a142e 921a32 b42034")
NIGHT = [make_emissive_colour(colour) for colour in parse_ramp("101c48 1a2e6a 28488e 3f6cb4 90b8ff eef6ff")]

BAY = """
    1111111111111111
    yzyyyyyyyyyyyyzy
    xbxxbxxbbxxbxxbx
    5422222222222255
    yx3444444444436z
    x1344444444443yy
    4232222222222454
    3232333333335454
    3232333333335454
    3232333333335454
    3232333333335454
    3232333333335454
    3232333333335454
    3232333333335454
    3232333333335454
    3232333333335454
    3233555555555454
    yx233333333333zy
    5555555555555555
    2222222222222222
    xxyxxxxxxxxxxyxx
    2222222122222221
    2222222122222221
    1111111111111111
"""

LANCET = """
    1111111551111111
    yzyyyy5oo4yyyyzy
    xbxxb5o..o4xbxbx
    43335o....o43334
    4335o......o4334
    4335o......o4334
    435o........o424
    435o........o424
    425o........o424
    425o........o424
    425o........o424
    425o........o424
    yx5o........o4zy
    425o........o424
    425o........o424
    425o........o424
    425o........o424
    425o........o424
    425o........o424
    425o........o424
    4366666666665534
    x22222222222222x
    2222222122222221
    1111111111111111
"""

SCALLOP = "..zy.. z.zy.x zyzyyx .zyyx. ..yx.. .yxxb."
MOON = ".455. 45555 55545 45555 .454."
TRIDENT = "...#... #..#..# #..#..# ##.#.## .#####. ...#... ..###.. ...#... ...#..."


def make_veins(random: Random) -> set[tuple[int, int]]:
    """Thin lines that wander down a slant."""
    veins = set()
    for _ in range(70):
        x, y, drift = random.randrange(TEXTURE_SIZE), random.randrange(TEXTURE_SIZE), random.choice((-1, 1, 1))
        for _ in range(random.randint(6, 22)):
            across, down = random.choice(((drift, 0), (drift, 1), (drift, 1), (0, 1)))
            x, y = (x + across) % TEXTURE_SIZE, (y + down) % TEXTURE_SIZE
            veins.add((x, y))
    return veins


def draw_throne_floor() -> Image.Image:
    """A polished chequer laid on the diagonal, with a gold stud where four slabs meet."""
    random = Random(51)
    veins, cloud = make_veins(random), make_noise(random, 8, 8)

    def get_colour(x: int, y: int) -> Colour:
        (rising, u), (falling, v) = divmod(x + y, 32), divmod(x - y, 32)
        pale = (rising + falling) % 2
        corner = max(min(u, 32 - u), min(v, 32 - v))
        if corner < 3:
            return mix_colours(LEGEND["y" if corner < 2 else "x"], MARBLE[2], 0.35)
        if u == 0 or v == 0:
            return sample_ramp(MARBLE, 1.625)
        level = (3.125 if pale else 2.25) + round(cloud(x, y) * 2) / 8
        if u == 1 or v == 31:
            level += 0.375
        elif (x, y) in veins:
            level += -0.375 if pale else 0.375
        return sample_ramp(MARBLE, level)
    return render_texture(get_colour)


def draw_throne_carpet() -> Image.Image:
    """Crimson damask, with a gold trident in every other lozenge."""
    random = Random(52)
    pile = make_noise(random, 16, 16)
    trident = {(x + 13, y + 12) for y, row in enumerate(TRIDENT.split()) for x, key in enumerate(row) if key == "#"}

    def get_colour(x: int, y: int) -> Colour:
        distance = abs(x % 32 - 16) + abs(y % 32 - 16)
        if (x % 32, y % 32) in trident or distance > 30:
            return mix_colours(LEGEND["y"], CRIMSON[2], 0.45)
        if distance == 16:
            return mix_colours(LEGEND["x"], CRIMSON[2], 0.2 if x % 2 else 0.6)
        if distance in (14, 18, 27):
            return CRIMSON[1]
        return sample_ramp(CRIMSON,
                           (2.5 if distance < 14 else 1.875) + (0.25 if pile(x, y) > 0.55 and (x + y) % 2 else 0))
    return render_texture(get_colour)


def draw_throne_wall() -> Image.Image:
    """Panels between gilded pilasters, every other one bearing a scallop."""
    veins, bay = make_veins(Random(53)), parse_ramp_grid(BAY, MARBLE)

    def get_colour(x: int, y: int) -> Colour:
        plain: Colour = bay.getpixel((x % 16, y))
        return mix_colours(plain, MARBLE[0], 0.2 + y / 120 + 0.15 * ((x, y) in veins and plain in MARBLE))
    image = render_texture(get_colour, FACE_HEIGHT)
    for left in range(5, TEXTURE_SIZE, 32):
        paste_image(image, parse_ramp_grid(SCALLOP, MARBLE), left, 8)
    return image


def draw_throne_top() -> Image.Image:
    random = Random(54)
    veins = make_veins(random)

    def get_colour(x: int, y: int) -> Colour:
        if x % 8 in (3, 4) and y % 8 in (3, 4) and (x // 8 + y // 8) % 2:
            return LEGEND["y" if y % 8 == 3 else "x"]
        edge = -1 if 15 in (x % 16, y % 16) else 0.5 if y % 8 == 0 else 0
        return sample_ramp(MARBLE, 4 + edge - 0.5 * ((x, y) in veins))
    return render_texture(get_colour)


def draw_sea_window() -> Image.Image:
    """One view runs behind all eight lancets: stars, the moon, and its path on the waves."""
    random = Random(55)
    waves, clouds = make_noise(random, 4, 1), make_noise(random, 16, 2)
    horizon, moon = 13, 56

    def get_view_colour(x: int, y: int) -> Colour:
        if y < horizon:
            level = 1 + (y > 6) + (y > 10 or clouds(x, y) > 0.72)
            return NIGHT[5 if y < 10 and random.random() < 0.035 else level]
        if y > horizon and waves(x, y) > 0.4 + min(abs(x - moon) / 40, 0.28):
            return NIGHT[4 if abs(x - moon) < 22 or waves(x, y) > 0.85 else 3]
        return NIGHT[0 if y == horizon or y % 2 else 1]
    image = render_texture(get_view_colour, FACE_HEIGHT)
    paste_image(image, parse_ramp_grid(MOON, NIGHT), moon - 2, 5)
    lancet = parse_ramp_grid(LANCET, [mix_colours(colour, MARBLE[0], 0.2) for colour in MARBLE])
    for left in range(0, TEXTURE_SIZE, 16):
        paste_image(image, lancet, left, 0)
    return image


if __name__ == "__main__":
    save_sprite_image("throne_floor", draw_throne_floor())
    save_sprite_image("throne_carpet", draw_throne_carpet())
    save_sprite_image("throne_wall", draw_throne_wall())
    save_sprite_image("throne_top", draw_throne_top())
    save_sprite_image("sea_window", draw_sea_window())
