"""Generates the full-height ossuary wall of the Crypt, and the cracked wall."""

from random import Random

from PIL import Image

from assets.first_person.scenery import WALL_HEIGHT, draw_masonry, draw_moulding, paste_with_shadow, save_scenery
from assets.lib.pixels import OUTLINE, paste_image
from assets.lib.prop_grids import mirror_image
from assets.lib.textures import TEXTURE_SIZE, Point, list_pixels, parse_ramp_grid, tint_pixels
from assets.tiles.draw_crypt import ASH, CROSSBONES, LOCULUS, NICHE, SKULL, SMALL_SKULL, URN

COLUMN = ("5555555443 4434343432 .34343421. ..455432.. ..111111.. " + "..354321.. " * 11
          + ".45554432. ..222111.. " + "..354321.. " * 12 + ".45554432. ..222111.. 5555444443 3333333221")
MONK = """
    ....554...
    ...56543..
    ..5541432.
    ..54ooo32.
    ..5o565o2.
    ..5oo5oo2.
    ..4o545o2.
    .554o4o332
    5544313332
    5435652432
    5434542332
    4543533322
    .44252232.
    .54353432.
    .54353422.
    .54343422.
    .54342422.
    .54342322.
    5443423221
    4433323211
"""
CHUNKS = (".554. 54432 33221", "54. 432 221", ".5554. 544432 433221 322111", "54 32")


def draw_ashlar(random: Random) -> Image.Image:
    blocks = (12, 16, 16, 20)
    image = draw_masonry(random, ASH, [(9, blocks, 2.5), *((6, blocks, 2.875 - row * 0.08) for row in range(5)),
                                       (9, (16, 24), 2.375)], 0.75)
    draw_moulding(random, image, 0, "2431", ASH, 16)
    draw_moulding(random, image, 39, "431", ASH, 16)
    return image


def draw_shrine(image: Image.Image, left: int) -> None:
    """A tall niche in which a hooded skeleton stands."""
    rows = NICHE.split()
    paste_image(image, parse_ramp_grid(" ".join(rows[:7] + rows[7:8] * 15 + rows[7:]), ASH), left + 1, 9)
    paste_image(image, parse_ramp_grid(MONK, ASH), left + 3, 16)


def draw_crypt_wall_tall() -> Image.Image:
    """Two tiers of niches between columns, under a frieze of long bones."""
    image = draw_ashlar(Random(63))
    skull, small = parse_ramp_grid(SKULL, ASH), parse_ramp_grid(SMALL_SKULL, ASH)
    plain_skull, mirrored_skull = [(skull, 4, 5)], [(mirror_image(skull), 3, 5)]
    heap, urn = [(small, 1, 7), (small, 7, 7), (small, 4, 3)], [(parse_ramp_grid(URN, ASH), 4, 3)]
    crossed = [(parse_ramp_grid(CROSSBONES, ASH), 3, 8), (small, 4, 4)]
    contents = {(16, 9): plain_skull, (32, 9): heap, (48, 9): urn, (48, 24): mirrored_skull, (80, 17): crossed,
                (112, 17): heap}
    for (left, top), parts in contents.items():
        paste_image(image, parse_ramp_grid(NICHE, ASH), left + 1, top)
        for part, x, y in parts:
            paste_image(image, part, left + 1 + x, top + y)
    paste_image(image, parse_ramp_grid(LOCULUS, ASH), 17, 28)
    draw_shrine(image, 96)
    for left in range(0, TEXTURE_SIZE, 8):
        paste_image(image, parse_ramp_grid("54000540 04444300 43000320 11111111", ASH), left, 4)
        paste_image(image, parse_ramp_grid("00000000 44305430 33202310 00000000", ASH), left, 42)
    for left in (3, 67):
        paste_with_shadow(image, parse_ramp_grid(COLUMN, ASH), left, 5)
    return image


def make_fissure(random: Random, middle: int) -> set[Point]:
    """A split from ceiling to floor, widest at eye level, whose branches reach the next one."""
    points: set[Point] = set()
    x, drift = middle, 1
    for y in range(WALL_HEIGHT):
        if abs(x + drift - middle) > 3 or random.random() < 0.22:
            drift = -drift
        x += drift * (random.random() < 0.8)
        width = max(1, round(4.2 - abs(y - 27) / 8 + random.uniform(-0.5, 0.5)))
        points.update((x + i - width // 2, y) for i in range(width))
        if y % 9 == middle // 16 % 3 + 5:
            side, slope, branch = (1 if y % 2 else -1), random.choice((-1, 1)), y
            for step in range(random.randint(6, 10)):
                points.add((x + side * step, branch))
                branch = min(WALL_HEIGHT - 1, max(0, branch + slope * (random.random() < 0.55)))
                points.add((x + side * step, branch))
    return points


def draw_cracked_wall_tall() -> Image.Image:
    """Every tile of it has a whole fissure, with rubble at its foot."""
    random = Random(64)
    image = draw_ashlar(random)
    tint_pixels(image, list_pixels(WALL_HEIGHT), ASH[4], 0.3)
    gaps = {point for middle in range(8, TEXTURE_SIZE, 16) for point in make_fissure(random, middle)}
    tint_pixels(image, {(x - 1, y) for x, y in gaps}, ASH[1], 0.5)
    tint_pixels(image, {(x + 1, y) for x, y in gaps}, ASH[5], 0.85)
    tint_pixels(image, gaps, OUTLINE, 1)
    for left in range(0, TEXTURE_SIZE, 4):
        chunk = parse_ramp_grid(random.choice(CHUNKS), ASH)
        paste_with_shadow(image, chunk, left, WALL_HEIGHT - chunk.height - 2 * (left % 16 == 4), 0.8)
    return image


if __name__ == "__main__":
    save_scenery("crypt_wall_tall", draw_crypt_wall_tall())
    save_scenery("cracked_wall_tall", draw_cracked_wall_tall())
