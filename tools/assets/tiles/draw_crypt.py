"""Generates the ossuary walls and the tomb floors of the Crypt."""

from random import Random

from PIL import Image

from assets.lib.pixels import parse_ramp, paste_image, save_sprite_image
from assets.lib.prop_grids import mirror_image
from assets.lib.textures import (
    FACE_HEIGHT, TEXTURE_SIZE, darken_pixels, find_joints, list_pixels, make_block_row_layout, make_cracks, make_noise,
    make_pebble_layout, parse_ramp_grid, remap_ramp, scatter_parts, shade_stones, tint_pixels,
)

ASH = parse_ramp("15131f 262332 3c3846 57525c 7b7476 a69e94 d2c9b2")

NICHE = """
    ....444433....
    ..4431111332..
    .431oooooo132.
    .41oooooooo12.
    43oooooooooo22
    41oooooooooo12
    31oooooooooo12
    41o00000000o12
    41o00000000o12
    31000000000012
    41000000000012
    31011111111012
    55555444544443
    11111111111111
"""

SKULL = ".56654. 5666554 5oo5oo4 5oo5oo3 455o443 .45453. .4o4o3."
SMALL_SKULL = ".5554. 565543 o05o03 454433 .4.3.."
CROSSBONES = "54....54 .454454. ..5445.. 54....43"
URN = "..443.. ...2... .45432. 4554332 3232221 3443321 .33221. ..221.. .33221."

LOCULUS = """
    444444434444444443444444434432
    41oooooooooooooooooooooooooo12
    41oooooooooooooooooooooooooo12
    31oo5665oooooooooooooooooooo12
    41o56oo54o5o5o5ooooooo54oooo12
    410566655050505054005500400512
    310455o4345454544355400044551.
    410144331313131313311111113312
    555554445555444445554444544443
    111111111111111111111111111111
"""

FISSURE = """
    ....oooo5..................oo5..
    .....oooo5......o5........ooo5..
    ......ooo5.......o5......ooo5...
    .....oooo5........o5....oooo5...
    ....oooo5..........oo..oooo5....
    ...ooooo5...........ooooooo5....
    ..oo5oooo5...........5oooo5.....
    .o55..ooooo5..........oooo5.....
    o5.....oooooo.........ooooo5....
    .......oooo55oo......ooo5ooo5...
    ......oooo5..55o....ooo5..5oo5..
    ......ooo5.....5...oooo5....5o5.
    .....oooo5.........oooo5......o.
    ....ooooo5..........oooo5.......
    .....ooooo5..........oooo5......
    ......ooooo5.........ooooo5.....
    .....oo5oooo5.......ooooooo5....
    ...oo55..ooo5.....oo55oooo5.....
    ..o55...oooo5....o55..oooo5.....
    .......oooo5.........ooooo5.....
    ......oooooo5.......oooooo54....
    .54..oo54ooo54...54ooo54oo432...
    5432o5443o54432.5432o5443o221.54
    3221o3221o32221.3221o3221o111.32
"""

ENGRAVINGS = [
    "...##... ...##... ######## ######## ...##... ...##... ...##... ...##... ...##... ..####..",
    "...##... ..#..#.. ...##... .######. ...##... ...##... #..##..# ##.##.## .######. ...##...",
    "..####.. .######. #..##..# #..##..# ###..### .######. .#.##.#. ........ ##....## ..####.. ##....##",
    "...##... .#.##.#. #.#..#.# #.#..#.# .#.##.#. ..####.. .######.",
]


def draw_crypt_floor() -> Image.Image:
    """A honeycomb of worn tiles, with dust drifted into the joints."""
    random = Random(31)

    def get_hexagon_id(x: int, y: int) -> int:
        def get_distance(cell: tuple[int, int]) -> float:
            return (cell[0] * 16 + cell[1] % 2 * 8 - x - 0.5) ** 2 + ((cell[1] * 12.8 - y - 0.5) * 1.05) ** 2
        column, row = min(((x // 16 + i, int(y / 12.8) + j) for i in (-1, 0, 1) for j in (0, 1)), key=get_distance)
        return row % 10 * 8 + column % 8
    layout = {(x, y): get_hexagon_id(x, y) for x, y in list_pixels()}
    mortar = find_joints(layout, False)
    image = shade_stones(random, layout, mortar, lambda _: random.choice((2.375, 2.75, 2.75, 2.875, 3, 3.125)), 1.75,
                         0.55)
    darken_pixels(image, make_cracks(random, layout, mortar, 40), 0.45)
    image = remap_ramp(image, ASH)
    drifts, grains = make_noise(random, 32, 16), make_noise(random, 2, 2)
    tint_pixels(image, (point for point in layout if drifts(*point) + grains(*point) * 0.2 > 0.88), ASH[3], 0.65)
    return image


def draw_crypt_slabs() -> Image.Image:
    """Ledger stones, each with an emblem over a few lines of epitaph."""
    random = Random(32)
    layout = {(x, y): x // 16 * 4 + (y + x // 16 % 2 * 16) // 32 % 4 for x, y in list_pixels()}
    mortar = find_joints(layout)
    image = shade_stones(random, layout, mortar, lambda _: random.choice((3, 3.125, 3.375, 3.5)), 1.25, 0.75)
    darken_pixels(image, make_cracks(random, layout, mortar, 30), 0.5)
    image = remap_ramp(image, ASH)
    for left in range(0, TEXTURE_SIZE, 16):
        for top in range(left % 32, TEXTURE_SIZE, 32):
            rows = random.choice(ENGRAVINGS).split() + ["", ""]
            for _ in range(random.randint(2, 4)):
                gap = random.randint(1, 6)
                rows += ["#" * gap + "." + "#" * random.randint(max(0, 5 - gap), 7 - gap), "", ""]
            cuts = {(left + 4 + x, top + 4 + y) for y, row in enumerate(rows[:24]) for x, key in enumerate(row)
                    if key == "#"}
            tint_pixels(image, cuts, ASH[1], 0.4)
            tint_pixels(image, {(x, y + 1) for x, y in cuts} - cuts, ASH[5], 0.2)
    return image


def draw_ashlar() -> Image.Image:
    random = Random(33)
    layout = make_block_row_layout(random, 4, FACE_HEIGHT // 4, (12, 16, 16, 20))
    mortar = find_joints(layout)
    image = shade_stones(random, layout, mortar,
                         lambda stone_id: 2.75 - stone_id // TEXTURE_SIZE * 0.2 + random.choice((-0.25, 0, 0.125)),
                         0.625, 0.8)
    darken_pixels(image, make_cracks(random, layout, mortar, 16) | {(x, 0) for x in range(TEXTURE_SIZE)}, 0.7)
    return remap_ramp(image, ASH)


def draw_crypt_wall() -> Image.Image:
    image = draw_ashlar()
    skull, small = parse_ramp_grid(SKULL, ASH), parse_ramp_grid(SMALL_SKULL, ASH)
    contents = {0: [(skull, 4, 5)], 16: [(small, 1, 7), (small, 7, 7), (small, 4, 3)],
                64: [(mirror_image(skull), 3, 5)], 80: [(parse_ramp_grid(URN, ASH), 4, 3)], 96: [(skull, 3, 5)],
                112: [(parse_ramp_grid(CROSSBONES, ASH), 3, 8), (small, 4, 4)]}
    for left, parts in contents.items():
        paste_image(image, parse_ramp_grid(NICHE, ASH), left + 1, 3)
        for part, x, y in parts:
            paste_image(image, part, left + 1 + x, 3 + y)
    paste_image(image, parse_ramp_grid(LOCULUS, ASH), 33, 7)
    for left in range(0, TEXTURE_SIZE, 4):
        paste_image(image, parse_ramp_grid("0000 4430 3320 0000" if left % 12 else "0000 5430 2310 0000", ASH), left,
                    19)
    return image


def draw_cracked_wall() -> Image.Image:
    """Every tile of it has a whole fissure, and no niche to hide one."""
    image, fissure = draw_ashlar(), parse_ramp_grid(FISSURE, ASH)
    tint_pixels(image, list_pixels(FACE_HEIGHT), ASH[4], 0.3)
    for left in range(0, TEXTURE_SIZE, fissure.width):
        paste_image(image, fissure, left, 0)
    return image


def draw_crypt_top() -> Image.Image:
    random = Random(34)
    layout = {(x, y): y // 8 * 16 + x // 8 for x, y in list_pixels()}
    return remap_ramp(shade_stones(random, layout, find_joints(layout), lambda _: random.choice((3.75, 4, 4.125)), 2.25,
                                   0.8), ASH)


def draw_cracked_top() -> Image.Image:
    """The pattern is 8 pixels square, so that any stretch of rim is split."""
    image = draw_crypt_top()
    splits = [parse_ramp_grid(text, ASH)
              for text in ("..oo5... ...oo5.. ...oo5.o o.oooooo oooo5555 55oo5... ...oo5.. ..oo5...",
                           "..oo5... .oo5.... .ooo5... oo5oo5.o o5..oooo 5..oo555 ..oo5... ..oo5...")]
    for y in range(0, TEXTURE_SIZE, 8):
        for x in range(0, TEXTURE_SIZE, 8):
            paste_image(image, splits[(x + y) // 8 % 2], x, y)
    return image


def draw_rubble_floor() -> Image.Image:
    random = Random(35)
    layout = make_pebble_layout(random, 20, 26, 0.45)
    image = remap_ramp(shade_stones(random, layout, find_joints(layout, False),
                                    lambda _: random.choice((2, 2.125, 2.375, 2.75, 3)), 1.75, 0.6), ASH)
    chunks = (".5554. 544443 433332 322221 .1111.", "554.. 44432 33221 .111.", ".54 432 111", "5...5 65554 41114",
              "..554.. 5544443 4443332 3322221 .11111.", "54 32 11")
    for _ in range(2):
        scatter_parts(random, image, [parse_ramp_grid(text, ASH) for text in chunks], 16)
    return image


if __name__ == "__main__":
    save_sprite_image("crypt_floor", draw_crypt_floor())
    save_sprite_image("crypt_slabs", draw_crypt_slabs())
    save_sprite_image("crypt_wall", draw_crypt_wall())
    save_sprite_image("crypt_top", draw_crypt_top())
    save_sprite_image("cracked_wall", draw_cracked_wall())
    save_sprite_image("cracked_top", draw_cracked_top())
    save_sprite_image("rubble_floor", draw_rubble_floor())
