"""The title screen: the logo, and the drowned castle behind it."""

import math
import random

from PIL import Image, ImageDraw

from assets.lib.pixels import (
    BONE, FIRE, MOSS, OUTLINE, SHELL, TRANSPARENT, WATER, WOOD, Colour, add_outline, parse_grid, parse_ramp,
    paste_image, save_sprite_image,
)

WIDTH, HEIGHT = 427, 240
HORIZON = 164
WATERLINE = 182  # Where the near ruins meet the sea.
MOON_X, MOON_Y, MOON_RADIUS = 362, 88, 27

NIGHT = parse_ramp("0b0a16 0f1122 141a2b 19233a 1e2f48 253f56 2f5565 3d6d74 588b88 82aba0 b9d6c2 e6f0d8")
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))

LEGEND = {
    "#": OUTLINE,
    **dict(zip("pqrstu", SHELL)),
    **dict(zip("ijkl", BONE)),
    **dict(zip("cdw", FIRE)),
    **dict(zip("efg", MOSS)),
    **dict(zip("xyz", WATER)),
    "a": WOOD[2],
}

# Grids at half size.
LETTERS = {
    "B": """
        ########.. .########. .###..#### .###...### .###...### .###..###. .#######.. .########.
        .###..#### .###...### .###...### .###...### .###..#### .########. ########..
    """,
    "R": """
        ########... .########.. .###..####. .###...###. .###...###. .###...###. .###..###.. .#######...
        .#######... .###.####.. .###..###.. .###..####. .###...###. .###...#### #####..#### ........###
    """,
    "I": "##### .###. .###. .###. .###. .###. .###. .###. .###. .###. .###. .###. .###. .###. #####",
    "N": """
        ####...#### .###....##. .####...##. .####...##. .#####..##. .#####..##. .######.##. .##.######.
        .##..#####. .##..#####. .##...####. .##...####. .##....###. .##....###. ####....##.
    """,
    "E": """
        ######### .######## .###...## .###....# .###..... .###..#.. .######.. .######..
        .###..#.. .###..... .###..... .###....# .###...## .######## #########
    """,
    "K": """
        #####..#### .###...###. .###...###. .###..###.. .###.####.. .#######... .######.... .#######...
        .#######... .###.####.. .###..###.. .###..####. .###...###. .###...#### #####..#### ........###
    """,
    "P": """
        ########.. .########. .###..#### .###...### .###...### .###...### .###..#### .########.
        .#######.. .###...... .###...... .###...... .###...... .###...... #####.....
    """,
}
CLAW = """
    ........tu..........
    ......tuus..........
    .....tutsr..........
    ....tutsr...........
    ...tutssrl..........
    ..tuttsrq.......u...
    ..tutssr........ut..
    .tuttssrll......tts.
    .tutsssrk.......tts.
    .tutssrq......lltssr
    ttttssrq.......ktssr
    tuttssrrll.....ttssr
    tutssssrk....lltssrr
    ttsssssrq.....ktssrq
    ttssssssrq...ttssrrq
    stssussssrq.tsssrrq.
    stsssssssrqpsssrrqq.
    ssssssstssrqqrrrqq..
    rsstssssssrrqqqqp...
    rsssssssssrrrrrqq...
    .rssssssrrrrrrqq....
    .rrsssrrrrrrrqqp....
    ..rrrrrrrrrqqqp.....
    ...qrrrrqqqqpp......
    .....qqqqppppp......
    ......pttsssrq......
    ......tutssrrqq.....
    ......stssrrrqptts..
    .......rsrrrqptsssr.
    ........qqqqptssrrrq
    ...........qrsrrrqqq
    ............qqqqqpp.
"""
BARNACLES = [".llk. lk#kj lk#ji .jji.", ".lk. l#ij .jj.", "lk kj"]
WEED = [".gggf. gffgfe f.fe.e f.fe.. ..f... ..fe.. ...e..", "gggf gffe .f.e .f.. .e.."]
DRIP = "zzy .z. .y. ... ... .z. zwy zyy .x."
LOBSTER = """
    ...........tts..stt.........
    .........ss...s.s..ss.......
    ........r......ss....r......
    ...st...........r...........
    ..stt.......ll.ll...........
    .sts..t.....#l.#l...........
    .str.ts.....kk.kk...........
    .stsssr....ttssssr..........
    .rsssrq...tutssssrq.........
    ..rrrq....ttssssrrq.........
    ..j.rrq...tsssssrrq.........
    .j.j.rrq.ssrrrrrqqq.........
    .aaa..rrstsssrrrqrrq........
    acdca...sttssrrqqrsrq.....sr
    adwda...ssqtsrrqrsrqrq..ssrq
    adwda....tssrrqqrrqrsrqrsrq.
    acdca....rrrrqqqqqqrrqqrrqq.
    .aaa......qqqqqp.ppqqpp.qrrq
    .........r.r..q.q.........qq
    ........r..r..q..q..........
"""
WINDOW = ".c. cdc dwd ddd cdc ttt"
SLIT = "c d d t"
PENNANT = "irrs...... irrrsr..s. iqrrrrrr.. i..qqq.... i......... i......... i........."


def make_blank_image(width: int = WIDTH, height: int = HEIGHT) -> Image.Image:
    return Image.new("RGBA", (width, height), TRANSPARENT)


def is_opaque(image: Image.Image, x: int, y: int) -> bool:
    return 0 <= x < image.width and 0 <= y < image.height and bool(image.getpixel((x, y))[3])


def dither_colour(tones: list[Colour], level: float, x: int, y: int) -> Colour:
    """Quantises `level` to a ramp colour, with checkerboard dithering between adjacent bands."""
    index = int(level + 0.5 + (BAYER[y % 4][x % 4] / 15 - 0.5) * 0.6)
    return tones[max(0, min(len(tones) - 1, index))]


def upscale_shape(small: Image.Image) -> Image.Image:
    """Scales a shape by 2 and fills its stair steps, so that diagonals are smooth and corners sharp."""
    large = small.resize((small.width * 2, small.height * 2), Image.Resampling.NEAREST)
    for y in range(large.height):
        for x in range(large.width):
            if is_opaque(small, x // 2 + (x % 2 or -1), y // 2) and is_opaque(small, x // 2, y // 2 + (y % 2 or -1)):
                large.putpixel((x, y), OUTLINE)
    return large


def draw_letter(character: str) -> Image.Image:
    """Draws a letter in bevelled gold, with shell colours below a wavy line."""
    shape = upscale_shape(parse_grid(LETTERS[character], LEGEND))
    tones = [*SHELL[1:5], *FIRE]
    result = make_blank_image(shape.width, shape.height + 3)
    for depth in (3, 2, 1):
        result.paste(SHELL[depth == 1], (0, depth), shape)
    for y in range(shape.height):
        for x in range(shape.width):
            if is_opaque(shape, x, y):
                level = 5.4 - y / 11 if y < 16 + 1.3 * math.sin(x * 0.57) else 3.3 - (y - 16) / 9
                if not is_opaque(shape, x, y - 1) or not is_opaque(shape, x - 1, y):
                    level = round(level) + 1
                elif not is_opaque(shape, x, y + 1) or not is_opaque(shape, x + 1, y):
                    level = max(1, round(level - 1.3))
                result.putpixel((x, y), dither_colour(tones, level, x, y))
    return result


def parse_outlined_grid(text: str) -> Image.Image:
    part = parse_grid(text, LEGEND)
    return add_outline(part.crop((-1, -1, part.width + 1, part.height + 1)))


def draw_logo() -> Image.Image:
    image = make_blank_image(226, 50)
    claw = parse_grid(CLAW, LEGEND)
    paste_image(image, claw, 2, 4)
    paste_image(image, claw.transpose(Image.Transpose.FLIP_LEFT_RIGHT), 204, 4)
    x = 24
    for character in "BRINEKEEP":
        part = draw_letter(character)
        paste_image(image, part, x, 5)
        x += part.width + 1
    image = add_outline(add_outline(image))
    for kind, x, y in [(0, 24, 27), (2, 30, 32), (1, 95, 3), (0, 121, 28), (2, 127, 32), (1, 183, 27), (2, 185, 23)]:
        paste_image(image, parse_outlined_grid(BARNACLES[kind]), x, y)
    for kind, x in [(0, 48), (1, 110), (0, 167)]:
        paste_image(image, parse_grid(WEED[kind], LEGEND), x, 4)
    for x, y in [(36, 36), (63, 38), (108, 37), (156, 36), (190, 38)]:
        paste_image(image, parse_outlined_grid(DRIP), x, y)
    return image


def get_moonlight(x: float, y: float) -> float:
    return math.exp(-max(0, math.hypot(x - MOON_X, y - MOON_Y) - MOON_RADIUS) / 30)


def get_sky_level(x: int, y: int) -> float:
    return 0.9 + 4.6 * math.pow(y / HORIZON, 1.7) + 4 * get_moonlight(x, y)


def draw_sky() -> Image.Image:
    image = make_blank_image()
    seas = [(-9, -9, 8), (-2, -14, 5), (-14, 2, 6), (6, -3, 5), (11, 3, 4), (-6, 13, 3), (13, -13, 2), (6, 17, 2)]
    for y in range(HEIGHT):
        for x in range(WIDTH):
            level = min(8, get_sky_level(x, y))
            dx, dy = x - MOON_X, y - MOON_Y
            if math.hypot(dx, dy) < MOON_RADIUS + 0.4:
                level = 11 - max(0, math.hypot(dx - 7, dy + 5) - 25) / 6
                level -= any(math.hypot(dx - a + math.sin(y), dy - b + math.sin(x * 0.8)) < r for a, b, r in seas)
            image.putpixel((x, y), dither_colour(NIGHT, level, x, y))
    rng = random.Random(5)
    for index in range(170):
        x, y = rng.randrange(2, WIDTH - 2), rng.randrange(2, 120)
        if get_moonlight(x, y) < 0.3 and not (y > 60 and 145 < x < 282):
            if index % 17 == 0:
                paste_image(image, parse_grid(".a. aaa .a.", {"a": NIGHT[6]}), x - 1, y - 1)
            image.putpixel((x, y), NIGHT[10 if index % 17 == 0 else rng.choice((5, 6, 6, 7, 9))])
    banks = [(-25, 74, 130, 13), (384, 47, 70, 9), (280, 113, 76, 11), (362, 122, 90, 11), (66, 128, 110, 12),
             (200, 146, 130, 8), (-10, 146, 110, 10), (335, 150, 110, 7)]
    for bank in banks:
        draw_cloud(image, rng, *bank)
    return image


def draw_cloud(image: Image.Image, rng: random.Random, left: int, base: int, length: int, height: int) -> None:
    """Heaps billows on a streaky base, and rims them with moonlight."""
    for layer in range(2):
        shape = make_blank_image()
        pen = ImageDraw.Draw(shape)
        for x in range(0, length, 7):
            rise = height * math.sin(math.pi * x / length) ** 2 * rng.uniform(0.5, 1.1) / (layer + 1)
            pen.ellipse((left + x - 9, base - rise, left + x + 9, base + 2 + layer * rng.randrange(3)), OUTLINE)
        for y in range(base - height - 2, base + 6):
            for x in range(WIDTH):
                if is_opaque(shape, x, y):
                    rim = 0 if is_opaque(shape, x,
                                         y - 1 - (get_moonlight(x, y) > 0.4)) else 1.3 + 2.6 * get_moonlight(x, y)
                    level = get_sky_level(x, base) - 2.2 * get_moonlight(x, base) - 0.3 - layer * 0.6 + rim
                    image.putpixel((x, y), NIGHT[round(level)])
        left, base = left + rng.choice((-14, 16)), base + 3


def draw_wall(image: Image.Image, left: int, top: int, width: int, tone: float, ruin: float = 0) -> None:
    """Builds battlemented masonry down to the sea, moonlit from the right. A ruin falls away at the given slope."""
    for x in range(max(0, left - 2), min(WIDTH, left + width + 2)):
        across = (x - left) / width
        fallen = int(ruin * ((x - left + 2) // 4 * 4 - (width if ruin < 0 else 0)) + 2 * math.sin(x // 4 * 2.4))
        crest = top + (fallen if ruin else 3 * ((x - left + 2) % 6 > 3))
        for y in range(crest, WATERLINE if 0 <= across < 1 else top + 9 * (not ruin)):
            brick = random.Random((x + y // 3 % 2 * 3) // 6 * 977 + y // 3).random()
            level = tone + 0.6 + 2.6 * max(0, across) ** 2 + (brick - 0.5) * 1.1 - max(0, y - 150) / 24
            if y == crest or x == left + width + (1 if y < top + 9 and not ruin else -1):
                level += 2.2
            elif not ruin and (y == top + 9 or top + 6 < y < top + 12 and x % 3 == 0):
                level -= 1.8
            elif y % 3 == 2 and brick > 0.45:
                level -= 0.9
            weedy = y > WATERLINE - 3 - random.Random(x).random() ** 2 * 13 and level > 1.8
            image.putpixel((x, y), MOSS[0] if weedy else NIGHT[max(0, round(level))])


def draw_spire(image: Image.Image, left: int, eaves: int, width: int, height: int) -> None:
    slates = parse_ramp("141226 211a34 352742 544460 82aba0")
    middle = left + width // 2
    paste_image(image, parse_grid(PENNANT, LEGEND), middle, eaves - height - 6)
    for row in range(height):
        half = round((width / 2 + 3) * (row / height) ** 1.3)
        for x in range(-half, half + 1):
            level = 4 if x == half else min(3, max(0, round(1.4 + 1.6 * x / half - (row % 3 == 0) * 0.7)))
            image.putpixel((middle + x, eaves - height + row), slates[level])


def draw_arch(image: Image.Image, left: int, top: int, width: int, bottom: int, colour: Colour) -> None:
    for row in range(bottom - top):
        inset = round(width / 2 * max(0, 1 - (row + 1) / (width * 0.8)) ** 2)
        image.paste(colour, (left + inset, top + row, left + width - inset, top + row + 1))


def draw_gate(image: Image.Image, left: int, top: int) -> None:
    """Draws a half-sunken portcullis with firelight behind it."""
    draw_arch(image, left - 3, top - 3, 24, WATERLINE, NIGHT[6])
    draw_arch(image, left - 1, top - 1, 20, WATERLINE, NIGHT[0])
    opening = make_blank_image()
    draw_arch(opening, left, top, 18, WATERLINE, OUTLINE)
    for y in range(top, WATERLINE):
        for x in range(left, left + 18):
            if is_opaque(opening, x, y) and (x - left) % 4 != 2 and (y - top) % 5 != 4:
                level = (y - top) / 4 + 0.6 - abs(x - left - 9) / 6
                image.putpixel((x, y), dither_colour([*SHELL[:5], *FIRE[:2]], level, x, y))


def draw_ruins() -> Image.Image:
    image = make_blank_image()
    for left, top, width, tone, roof in [(26, 82, 13, 1.6, 24), (88, 92, 14, 1.8, 26), (48, 62, 23, 2.4, 36)]:
        draw_wall(image, left, top, width, tone)
        draw_spire(image, left, top + 4, width, roof)
    for piece in [(34, 98, 52, 2.2, 0), (-4, 138, 120, 1.8, 0), (120, 152, 28, 2, 0.9), (5, 112, 22, 2.6, 0),
                  (102, 120, 22, 2.6, 0), (44, 132, 40, 3, 0), (318, 160, 66, 0.8, -0.25), (400, 150, 28, 0.6, 0.3)]:
        draw_wall(image, *piece)
    draw_gate(image, 55, 157)
    for x, y in [(58, 78), (46, 114), (72, 114), (15, 130), (112, 138)]:
        draw_arch(image, x - 1, y - 1, 5, y + 7, SHELL[0])
        paste_image(image, parse_grid(WINDOW, LEGEND), x, y)
    for x, y in [(59, 114), (15, 152), (112, 160), (33, 156), (92, 156)]:
        draw_arch(image, x - 1, y - 1, 5, y + 7, NIGHT[0])
    for x, y in [(31, 96), (95, 108), (50, 148), (78, 148)]:
        paste_image(image, parse_grid(SLIT, LEGEND), x, y)
    for x, y in [(335, 175), (351, 172), (367, 169), (408, 165)]:
        draw_arch(image, x, y, 10, WATERLINE, TRANSPARENT)
    image.alpha_composite(draw_leaning_tower())
    return image


def draw_leaning_tower() -> Image.Image:
    upright = make_blank_image()
    draw_wall(upright, 24, 104, 20, 0.3)
    draw_spire(upright, 24, 108, 20, 28)
    paste_image(upright, parse_grid(WINDOW, LEGEND), 33, 120)
    draw_arch(upright, 32, 146, 5, 155, TRANSPARENT)
    upright = upright.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    leaning = make_blank_image()
    for y in range(WATERLINE):
        leaning.paste(upright.crop((0, y, WIDTH, y + 1)), ((y - WATERLINE) // 7, y))
    return leaning


def draw_sea(heavens: Image.Image, castle: Image.Image) -> Image.Image:
    """Lays ripples that lengthen toward the viewer, carrying the moon's path and the castle's reflection."""
    image = heavens.copy()
    rng = random.Random(3)
    for y in range(HORIZON, HEIGHT):
        near = (y - HORIZON) / (HEIGHT - HORIZON)
        x = 0
        while x < WIDTH:
            length = rng.randint(2, 6 + int(near * 14))
            path = math.exp(-((x + length / 2 - MOON_X) / (17 + near * 20)) ** 2)
            level = 4.4 - near * 2.6 + path * 1.6 + rng.uniform(-0.35, 0.35)
            if rng.random() < (0.13 + path * 0.85) * (1 if y % 2 else 0.25):
                level += 1 + path * rng.uniform(2, 5.5)
            image.paste(NIGHT[min(11, round(level))], (x, y, x + length, y + 1))
            x += length
    for y in range(WATERLINE, HEIGHT):
        depth = y - WATERLINE
        sway = round(math.sin(y * 1.3) * (1 + depth / 16))
        for x in range(WIDTH):
            source = (max(0, min(WIDTH - 1, x + sway)), WATERLINE - 1 - int(depth * (1.3 if x < 200 else 1.8)))
            if is_opaque(castle, *source) and math.sin(y * 2.1 + math.sin(x / 9 + y)) < 1.1 - depth / 70:
                colour = castle.getpixel(source)
                warm = colour[0] > 180
                image.putpixel((x, y), colour if warm else NIGHT[0 if colour[1] < 30 else 1 + colour[1] // 70])
    for x in range(0, WIDTH, 3):
        if is_opaque(castle, x, WATERLINE - 1) and rng.random() < 0.6:
            y = WATERLINE + rng.choice((0, 0, 1))
            image.paste(NIGHT[rng.choice((5, 6, 8))], (x, y, x + rng.randint(2, 5), y + 1))
    return image


def draw_rocks(image: Image.Image) -> None:
    """Sets crags in the foreground, and on one of them a lobster who holds a lantern up to the castle."""
    lantern = (385, 209)
    crags = [(430, 205, 14, 22), (318, 232, 10, 15), (398, 213, 25, 32), (424, 226, 20, 24), (376, 231, 16, 20),
             (6, 212, 16, 26), (34, 226, 18, 22), (112, 234, 9, 12)]
    for middle, top, crown, foot in crags:
        shape = make_blank_image()
        corners = [(-foot - 6, 40), (-foot, 15), (-crown, 9), (-crown * 0.7, 1), (-crown * 0.3, 0), (crown * 0.6, 1),
                   (crown * 0.8, 7), (foot * 0.9, 12), (foot + 6, 40)]
        ImageDraw.Draw(shape).polygon([(middle + x, top + y) for x, y in corners], OUTLINE)
        for y in range(top, HEIGHT):
            for x in range(WIDTH):
                if is_opaque(shape, x, y):
                    facet = (x - middle + (y - top) // 2) // 7
                    level = 3 if y - top < 4 + facet * 5 % 3 * 2 else (facet % 3 == 0) + (y - top < 14)
                    level = level if is_opaque(shape, x, y - 1) else 6
                    glow = (1 - math.dist((x, y), lantern) / 26) * level * 1.3
                    image.putpixel((x, y),
                                   dither_colour([*WOOD, FIRE[0]], glow - 1, x, y) if glow > 0.7 else NIGHT[level])
    paste_image(image, parse_outlined_grid(LOBSTER), lantern[0] - 3, lantern[1] - 15)


def draw_backdrop() -> Image.Image:
    castle = draw_ruins()
    image = draw_sea(draw_sky(), castle)
    image.alpha_composite(castle)
    draw_rocks(image)
    return image


def main() -> None:
    save_sprite_image("title_logo", draw_logo())
    save_sprite_image("title_backdrop", draw_backdrop())


if __name__ == "__main__":
    main()
