"""Draws the night outside the castle as a 360-degree panorama."""

import math
from collections.abc import Callable
from random import Random

from PIL import Image, ImageDraw

from assets.lib.pixels import FIRE, Colour, parse_grid, parse_ramp, paste_image, save_sprite_image

WIDTH, HEIGHT = 1024, 256
HORIZON = 160
MOON, MOON_RADIUS = (256, 108), 23
LAMP = (600, 112)
AURORA = 820

BLUE = parse_ramp("0c1436 121f4e 182c68 1f3c82 284f9c 3466b4 4682c8 62a0da 88c0ea b4dcf6 e0f2fc fbfff4")
GREEN = parse_ramp("2a62a4 2f82b0 3ca8bc 5cd0c8 9cf0dc")
DITHER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)
INKS = {**dict(zip("0123456789ab", BLUE)), "x": FIRE[0], "y": FIRE[1], "z": FIRE[2]}

# The centre x, base y, width and height of each.
CLOUDS = ((40, 112, 120, 24), (150, 84, 100, 18), (204, 133, 104, 17), (322, 118, 96, 19), (430, 92, 130, 26),
          (520, 134, 100, 16), (660, 80, 110, 20), (700, 146, 110, 18), (950, 140, 130, 24), (985, 72, 90, 16),
          (90, 152, 130, 14), (400, 153, 120, 12), (300, 52, 130, 20), (560, 42, 100, 16), (70, 36, 110, 18))
STACKS = ((24, 169, 20, 46), (46, 166, 12, 26), (6, 165, 9, 14), (132, 164, 13, 24), (148, 163, 7, 12),
          (346, 166, 14, 32), (362, 164, 9, 15), (492, 171, 22, 50), (516, 167, 11, 24), (600, 167, 48, 25),
          (634, 165, 16, 10), (752, 170, 17, 42), (788, 170, 20, 47), (812, 166, 9, 17), (930, 163, 70, 13))

LIGHTHOUSE = ("....1.... ...111... ..11111.. .1111111. ..yzzzy.. ..yzzzy.. ..xyzyx.. 111111111 .1.111.1. "
              + "..a9865.. " * 4 + "..43211.. " * 2 + "..43y11.. ..43211.. " + ".aa98655. " * 5 + ".4432111. " * 2
              + ".443y111. .443x111. .4432111. " + "aa9986555 " * 4 + "aa9911555 " * 3)
KEEP = """
    .........1..............
    ........121.............
    ........121.......1.....
    .......32211.....121....
    ..3.2.1.321......321....
    ..32211.3y1.....32211...
    ..32211.321.2.2..3y1....
    ..32y11232122222232111..
    ..322112222222y2232111..
    3232211222y22222222x1121
    322221122222222222221111
"""
FLUKE = """
    87...............76
    1287...........8721
    .12287.......87221.
    .1122287...8722211.
    ..11122228.222111..
    ....11122222111....
    .......12221.......
    ........321........
    ........321........
    .......3221........
    .....9.32211.9.....
    ..89aa9a99aa9a98...
"""
GULL = "99...99 ..9.9.. ...a..."


def get_wrapped_offset(x: float, origin_x: float) -> float:
    """Returns the shortest signed offset from `origin_x` to `x`, modulo WIDTH."""
    return (x - origin_x + WIDTH / 2) % WIDTH - WIDTH / 2


def dither_level(level: float, x: int, y: int) -> int:
    """Rounds `level`, with a narrow band of ordered dithering between adjacent values."""
    return math.floor(level + 0.5 + (DITHER[y % 4 * 4 + x % 4] / 15 - 0.5) * 0.55)


def sample_blue_ramp(level: float) -> Colour:
    return BLUE[max(0, min(round(level), len(BLUE) - 1))]


def plot_pixel(image: Image.Image, x: int, y: int, colour: Colour) -> None:
    if 0 <= y < HEIGHT:
        image.putpixel((x % WIDTH, y), colour)


def make_noise(random: Random, period: int) -> Callable[[float], float]:
    """Returns a smooth noise function with values from 0 to 1 that repeats every WIDTH pixels."""
    values = [random.random() for _ in range(WIDTH // period)]

    def sample_noise(x: float) -> float:
        index, fraction = divmod(x / period, 1)
        return values[int(index) % len(values)] * (1 - fraction) + values[(int(index) + 1) % len(values)] * fraction
    return sample_noise


def get_sky_level(x: int, y: int) -> float:
    """Returns the clear sky's ramp level, higher near the horizon and the moon, and in the lighthouse's beams."""
    halo = 4.2 * math.exp(-math.hypot(get_wrapped_offset(x, MOON[0]), y - MOON[1]) / 48)
    reach = abs(x - LAMP[0])
    beam = 3.6 * max(0, 1 - reach / 105) * (abs(y - LAMP[1]) < 1.5 + reach * 0.1)
    return 1.8 + 5 * (y / HORIZON) ** 2 + halo + beam


def draw_sky(random: Random, image: Image.Image) -> None:
    """The gradient, with an aurora opposite the moon, and stars."""
    rays = make_noise(random, 4)
    for x in range(WIDTH):
        strength = max(0, 1 - (get_wrapped_offset(x, AURORA) / 150) ** 2)
        hem = 104 + 11 * math.sin(x / 27) + 5 * math.sin(x / 11)
        for y in range(HORIZON):
            glow = strength * math.exp((y - hem) / (15 + 22 * rays(x)) if y < hem else (hem - y) / 2.5)
            green = dither_level(glow * 5.2 - 1.4, x, y)
            image.putpixel((x, y), GREEN[green] if green >= 0
                           else sample_blue_ramp(dither_level(get_sky_level(x, y) + glow * 5, x, y)))
    for star in range(900):
        x, y = random.randrange(WIDTH), random.randrange(HORIZON - 18)
        plot_pixel(image, x, y, sample_blue_ramp(get_sky_level(x, y) + random.choice((2, 3, 5, 7))))
        if star % 14 == 0:
            for step in range(1, 2 + (star % 3 == 0)):
                for i, j in ((step, 0), (-step, 0), (0, step), (0, -step)):
                    plot_pixel(image, x + i, y + j, sample_blue_ramp(get_sky_level(x, y) + 5.5 - step * 1.5))
            plot_pixel(image, x, y, BLUE[11])


def draw_moon(image: Image.Image) -> None:
    seas = ((-9, -7, 6), (-4, -11, 4), (-13, 0, 5), (-9, 7, 3.5), (4, -9, 4), (8, -4, 4.5), (12, 2, 3), (3, 14, 1.5))
    for j in range(-MOON_RADIUS, MOON_RADIUS + 1):
        for i in range(-MOON_RADIUS, MOON_RADIUS + 1):
            if math.hypot(i, j) < MOON_RADIUS + 0.4:
                shore = min(math.hypot(i - x, j - y) - radius for x, y, radius in seas)
                level = 11 - (shore < 0.6) - (shore < -1.4) * 0.6 - (math.hypot(i + 4, j + 3) > MOON_RADIUS + 1)
                plot_pixel(image, MOON[0] + i, MOON[1] + j, sample_blue_ramp(dither_level(level, i, j)))


def draw_cloud(random: Random, image: Image.Image, middle: int, foot: int, width: int, height: int) -> None:
    """Heaps puffs on a flat base from back to front, each with a bright rim on the side of the moon."""
    toward = -math.copysign(1, get_wrapped_offset(middle, MOON[0]))
    for tier, dim in ((1, 0), (0.62, 0.7), (0.3, 1.5)):
        for _ in range(width // 6):
            along = random.uniform(-1, 1)
            rise = height * tier * (1 - abs(along) ** 1.3) * random.uniform(0.65, 1) + 2
            radius = min(rise, random.uniform(4, 8))
            centre_x, centre_y = round(middle + along * width / 2), round(foot - rise + radius)
            stretch = 1.5 + 3 / radius
            for j in range(-8, foot - centre_y + 1):
                for i in range(-18, 19):
                    if math.hypot(i / stretch, j) < radius:
                        x, y = centre_x + i, centre_y + j
                        edge = math.hypot((i + toward * 2) / stretch, j - 2) - radius
                        light = 1.7 if edge > 0 else 0.8 if edge > -2 else 0
                        plot_pixel(image, x, y, sample_blue_ramp(dither_level(min(get_sky_level(x, foot) * 0.5 + 4.4,
                                                                                  8.4) + light - dim * 1.3, x, y)))
    for _ in range(5):
        x, y = middle + random.randint(-width * 2 // 3, width // 3), foot + random.randint(0, 4)
        for i in range(random.randint(width // 5, width // 2)):
            plot_pixel(image, x + i, y, sample_blue_ramp(get_sky_level(x, foot) + 1.3))


def draw_sea(random: Random, image: Image.Image) -> None:
    """Wave crests that lengthen toward the viewer, and glitter under the moon."""
    def get_moonlight(x: int, y: int) -> float:
        return math.exp(-(get_wrapped_offset(x, MOON[0]) / (19 + (y - HORIZON) * 0.6)) ** 2)

    def get_water_level(x: int, y: int) -> float:
        return 2.7 + 1.7 * math.exp((HORIZON - y) / 22) + get_moonlight(x, y) * 2.4
    for y in range(HORIZON, HEIGHT):
        swell = make_noise(random, 16 if y < 180 else 32)
        for x in range(WIDTH):
            image.putpixel((x, y), sample_blue_ramp(get_water_level(x, y) + (swell(x) - 0.5) * 1.1 * (y > HORIZON)))
    for wave in range(3300):
        y = HORIZON + 1 + int(random.random() ** 2 * (HEIGHT - HORIZON))
        near = y - HORIZON
        x = random.randrange(WIDTH) if wave % 7 else round(random.gauss(MOON[0], 11 + near * 0.35))
        half = round(random.uniform(0.5, 1.3) * (1.5 + near / 8))
        level = get_water_level(x, y) + random.choice((1, 1, 1, 2, 2, 4)) + get_moonlight(x, y) * 3.5
        for i in range(-half, half + 1):
            lift = near > 14 and abs(i) < half / 2
            plot_pixel(image, x + i, y - lift, sample_blue_ramp(level - (near > 14 and not lift)))
            if lift:
                plot_pixel(image, x + i, y + 1, sample_blue_ramp(get_water_level(x, y) - 1))


def draw_surf(random: Random, image: Image.Image, middle: int, foot: int, half: int) -> None:
    """A broken reflection, and foam at the waterline."""
    for y in range(foot + 1, foot + 10, 2):
        drift, reach = random.randint(-2, 2), half - (y - foot) * half // 14
        for x in range(middle - reach, middle + reach):
            plot_pixel(image, x + drift, y, BLUE[2])
    for x in range(middle - half - 4, middle + half + 5):
        if random.random() < 0.8:
            plot_pixel(image, x, foot - (random.random() < 0.25), random.choice((BLUE[8], BLUE[9], GREEN[4])))


def draw_stack(random: Random, image: Image.Image, middle: int, foot: int, width: int, height: int) -> None:
    """A pillar of layered rock, lit on the side of the moon."""
    left, right, facets = make_noise(random, 4), make_noise(random, 4), make_noise(random, 2)
    moon_on_left = get_wrapped_offset(middle, MOON[0]) > 0
    for down in range(height):
        half = width / 2 * (0.3 + 0.27 * min(1, down / 5) ** 0.6 + 0.43 * (down / height) ** 1.5)
        start, end = round(middle - half - left(down) * 3), round(middle + half + right(down) * 3)
        for x in range(start, end):
            inset = x - start if moon_on_left else end - 1 - x
            lit = inset < (end - start) * 0.6 * facets(x + down // 6 * 37)
            level = 7 if down == 0 or inset == 0 else 1 + lit * 2 - ((down + x // 7) % 6 == 0)
            plot_pixel(image, x, foot - height + down, sample_blue_ramp(level))
    draw_surf(random, image, middle, foot, width // 2 + 2)


def draw_rock_bridge(image: Image.Image, left: int, right: int, top: int) -> None:
    for x in range(left, right):
        crown = top + x // 5 % 2
        depth = 7 + round(((x - (left + right) / 2) / 4.5) ** 2)
        for y in range(crown, crown + depth):
            plot_pixel(image, x, y,
                       sample_blue_ramp(7 if y == crown else 3 if y < crown + 2 + x // 3 % 3 else 1 - (y % 6 == 0)))


def draw_ship() -> Image.Image:
    """A three-master under moonlit sail, with lamps in its stern."""
    image = Image.new("RGBA", (52, 44))
    pen = ImageDraw.Draw(image)
    pen.line((0, 30, 15, 7), BLUE[2])
    pen.polygon([(3, 28), (12, 14), (10, 29)], BLUE[9])
    for x, top, tiers in ((16, 6, 3), (28, 1, 4), (39, 12, 2)):
        pen.line((x, top, x, 37), BLUE[0])
        pen.line((x + 1, top, x + 4, top + 1), BLUE[1])
        for tier in range(tiers):
            y, half = top + 4 + tier * 7, 3 + min(tier, 2)
            pen.polygon([(x - half, y), (x + half - 1, y), (x + half - 2, y + 3), (x + half, y + 5), (x - half, y + 5),
                         (x - half - 1, y + 3)], BLUE[8])
            pen.rectangle((x - half, y + 1, x - 1, y + 4), BLUE[10])
            pen.line((x - half - 1, y - 1, x + half, y - 1), BLUE[1])
    pen.polygon([(0, 30), (9, 34), (15, 34), (16, 36), (35, 36), (36, 33), (42, 33), (43, 30), (49, 30), (46, 43),
                 (13, 43), (8, 36)], BLUE[0])
    pen.line((11, 37, 46, 37), BLUE[3])
    pen.point([(x, 39) for x in range(17, 42, 5)] + [(44, 33), (46, 33), (44, 34), (46, 34), (49, 28)], FIRE[1])
    return image


def draw_night_sea() -> Image.Image:
    random = Random(91)
    image = Image.new("RGBA", (WIDTH, HEIGHT))
    draw_sky(random, image)
    draw_moon(image)
    for bank in CLOUDS:
        draw_cloud(random, image, *bank)
    draw_sea(random, image)
    for rock in STACKS:
        draw_stack(random, image, *rock)
    draw_rock_bridge(image, 754, 786, 129)
    for text, x, y in ((LIGHTHOUSE, LAMP[0] - 4, LAMP[1] - 5), (KEEP, 918, 140), (FLUKE, 690, 162), (FLUKE, 84, 166),
                       (GULL, 470, 112), (GULL, 482, 104), (GULL, 508, 109), (GULL, 120, 122), (GULL, 110, 128)):
        paste_image(image, parse_grid(text, INKS), x, y)
    for middle, foot, vessel in ((420, 170, draw_ship()),
                                 (866, 167, draw_ship().transpose(Image.Transpose.FLIP_LEFT_RIGHT))):
        paste_image(image, vessel, middle - 26, foot - vessel.height)
        draw_surf(random, image, middle, foot, 19)
    return image


if __name__ == "__main__":
    save_sprite_image("night_sea", draw_night_sea())
