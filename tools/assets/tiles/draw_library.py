"""Generates the shelves, parquet, rug and ice of the Library."""

from random import Random

from PIL import Image

from assets.lib.pixels import Colour, make_emissive_colour, parse_ramp, paste_image, save_sprite_image
from assets.lib.prop_grids import LEGEND, parse_prop_grid
from assets.lib.textures import (
    FACE_HEIGHT, TEXTURE_SIZE, find_joints, list_pixels, make_noise, make_pebble_layout, mix_colours, parse_ramp_grid,
    render_texture, sample_ramp, scatter_parts, tint_pixels,
)

OAK = parse_ramp("1a1119 2e1c24 482c2a 654032 84563a a8774a d0a468")
FROST = parse_ramp("27466e 3a6890 5590b0 7cb4cc a8d8e4 e0f8f8")
INDIGO = parse_ramp("1a2044 2c3868 42528c 6074ac")
BINDINGS = ["srq", "vu1", "pnm", "edc", "kji", "rqa", "dcb", "432"]  # Each spine's light, middle and dark.

MEDALLION = """
    x1..........1x..
    1..........1x..2
    ....2.....1x..22
    ...232...1x..22.
    ....2...1x..22..
    .......1x..22..x
    ......1x..22..x1
    .....1x..22..x11
    ....1x..22.xx111
    ...1x..22..x11r1
    ..1x..22..x11rr1
    .1x..22..x11rrrx
    1x..22.xx11rrrxx
    x..22..x11rrrx11
    ..22..x11rrrx11x
    .22..x1111rxx1xy
"""


def fill_bookshelf(random: Random, image: Image.Image, left: int, right: int, foot: int) -> None:
    """Fills one shelf with runs of matching volumes, and the odd gap or curio."""
    curios = ["..kj. .kj.. .kj.. kj... kj...", ".kkkj. kllkkj okkoji .kjji.", ".ddcc. rrrrq. .kkkji uuuu11",
              "..d.. ..j.. .vwv. .vvu. .uuu.", ".kj.kj. .ji.ji. kjkjkj. jijiji.", ". ."]
    x = left
    while x < right - 1:
        curio = parse_prop_grid(random.choice(curios))
        if random.random() < 0.22 and x + curio.width <= right:
            paste_image(image, curio, x, foot - curio.height)
            x += curio.width
        light, middle, dark = list(random.choice(BINDINGS))
        height, width = random.randint(5, 7), random.choice((2, 2, 3))
        for _ in range(random.randint(1, 3)):
            if x + width <= right:
                keys = [light, middle, random.choice("yk" + light), *middle * (height - 5), light, middle]
                paste_image(image, parse_prop_grid(" ".join(key * (width - 1) + dark for key in keys)), x,
                            foot - height)
                x += width


def draw_library_wall() -> Image.Image:
    random = Random(41)
    levels = (1, 4, 2, 0, 0, 0, 0, 0.5, 0.5, 0.5, 4.5, 2.5, 0, 0, 0, 0, 0.5, 0.5, 0.5, 0.5, 4.5, 2.5, 2, 1)
    grain = make_noise(random, 8, 1)
    image = render_texture(lambda x, y: sample_ramp(OAK, levels[y] + round(grain(x, y)) * 0.375), FACE_HEIGHT)
    for left in range(0, TEXTURE_SIZE, 32):
        for foot in (10, 20):
            fill_bookshelf(random, image, left + 2, left + 30, foot)
    tint_pixels(image, list_pixels(FACE_HEIGHT), OAK[1], 0.08)
    upright = parse_prop_grid("bbba ddcb ccba " + "cbba " * 7 + "dxcb " + "cbba " * 9 + "ddcb ccba cbba baaa")
    for left in range(-2, TEXTURE_SIZE, 32):
        paste_image(image, upright, left, 0)
    return image


def draw_library_top() -> Image.Image:
    """Carved oak bosses on an 8-pixel grid."""
    random = Random(42)
    boss = "55555554 54444443 54333443 54345543 54354543 54455543 54444443 43333332".split()
    wear = make_noise(random, 8, 8)
    return render_texture(lambda x, y: sample_ramp(OAK,
                                                   int(boss[y % 8][x % 8]) * 0.8 + 0.25 + round(wear(x, y) * 2) / 8))


def draw_parquet() -> Image.Image:
    """Chevrons of oak, with the grain running along each block."""
    random = Random(43)
    tones = {(column, row): random.choice((-0.25, -0.125, 0, 0, 0.125, 0.375))
             for column in range(8) for row in range(16)}
    grain, wear = make_noise(random, 8, 1), make_noise(random, 32, 32)

    def get_colour(x: int, y: int) -> Colour:
        column, along = divmod(x, 16)
        slant = (y + (along if column % 2 else 15 - along) // 2) % TEXTURE_SIZE
        row, across = divmod(slant, 8)
        level = 2.75 + column % 2 * 0.25 + tones[column, row] + round(wear(x, y) * 2) / 8
        if across == 7 or along == 15:
            return sample_ramp(OAK, 1.75 if across == 7 else 2.125)
        return sample_ramp(OAK, level + (0.5 if across == 0 else -0.25 if grain(x, slant) > 0.68 else 0))
    return render_texture(get_colour)


def draw_library_rug() -> Image.Image:
    """Indigo wool with a medallion to every four tiles."""
    random = Random(44)
    quarter, wear = MEDALLION.split(), make_noise(random, 16, 16)
    threads = {".": INDIGO[1], "1": INDIGO[0], "2": INDIGO[2], "3": INDIGO[3], "r": LEGEND["r"],
               "x": mix_colours(LEGEND["d"], INDIGO[1], 0.45), "y": LEGEND["d"]}

    def get_colour(x: int, y: int) -> Colour:
        thread = threads[quarter[min(y % 32, 31 - y % 32)][min(x % 32, 31 - x % 32)]]
        return mix_colours(thread, INDIGO[2], 0.4 if wear(x, y) > 0.6 and (x + y) % 2 else 0.15)
    return render_texture(get_colour)


def draw_ice() -> Image.Image:
    """Broad plates with white seams and slanting gleams."""
    random = Random(45)
    layout = make_pebble_layout(random, 4, 5, 0.45)
    seams, fade = find_joints(layout, False), make_noise(random, 16, 16)
    tones = [random.choice((1.375, 1.5, 1.75)) for _ in range(20)]

    def get_colour(x: int, y: int) -> Colour:
        level = tones[layout[x, y]]
        if (x, y) in seams:
            level = 3.125 if fade(x, y) > 0.45 else 2.25
        elif (x, (y - 1) % TEXTURE_SIZE) in seams or ((x - 1) % TEXTURE_SIZE, y) in seams:
            return make_emissive_colour(sample_ramp(FROST, 0.75))
        elif (x + y + layout[x, y] * 11) % 32 in (18, 19, 22) and fade(x, y) > 0.4:
            return make_emissive_colour(sample_ramp(FROST, 1))
        elif (x + y + layout[x, y] * 11) % 32 in (0, 1, 2, 3, 4, 7, 8):
            level += 0.625 if fade(x, y) > 0.5 else 0.25
        return sample_ramp(FROST, level)
    image = render_texture(get_colour)
    glints = (".2. 242 .2.", "...2 ..2. .2.. 2...", "..2..2 .2..2. 2..2..", "2")
    scatter_parts(random, image,
                  [parse_ramp_grid(text, [make_emissive_colour(colour) for colour in FROST]) for text in glints], 16)
    return image


if __name__ == "__main__":
    save_sprite_image("library_wall", draw_library_wall())
    save_sprite_image("library_top", draw_library_top())
    save_sprite_image("parquet", draw_parquet())
    save_sprite_image("library_rug", draw_library_rug())
    save_sprite_image("ice", draw_ice())
