"""Code shared by the first-person walls, ceilings, doors and windows."""

from collections.abc import Sequence
from random import Random

from PIL import Image

from assets.lib.pixels import OUTLINE, SHELL, Colour, parse_ramp, paste_image, save_sprite_image
from assets.lib.textures import (
    TEXTURE_SIZE, Layout, darken_pixels, find_joints, make_block_row_layout, make_cracks, make_noise, remap_ramp,
    sample_ramp, shade_stones, tint_pixels,
)

WALL_HEIGHT = 48
SKY: Colour = (0, 0, 0, 252)  # The game shows the sky through pixels of this colour.
GILT = parse_ramp("3a2218 6e4022 a8642c d08a36 f2a33a ffd95e fff0b0")


def draw_masonry(random: Random, colours: Sequence[Colour], rows: Sequence[tuple[int, Sequence[int], float]],
                 joint: float, relief: float = 0.8) -> Image.Image:
    """Draws courses from the top down. Each of `rows` is a height, the block lengths and a tone."""
    layout: Layout = {}
    for row, (height, lengths, _) in enumerate(rows):
        top = len(layout) // TEXTURE_SIZE
        layout.update({(x, top + y): row * TEXTURE_SIZE + start
                       for (x, y), start in make_block_row_layout(random, 1, height, lengths).items()})
    mortar = find_joints(layout, rounded=min(height for height, _, _ in rows) > 4)
    image = shade_stones(random, layout, mortar,
                         lambda stone_id: rows[stone_id // TEXTURE_SIZE][2]
                         + random.choice((-0.375, -0.125, 0, 0, 0.25)), joint, relief)
    darken_pixels(image, make_cracks(random, layout, mortar, image.height // 2), 0.7)
    return remap_ramp(image, colours)


def draw_moulding(random: Random, image: Image.Image, top: int, profile: str, colours: Sequence[Colour],
                  length: int = 0) -> None:
    """Draws a full-width band, one row per digit of `profile`, with a joint every `length` pixels."""
    wear = make_noise(random, 8, 1)
    for y, digit in enumerate(profile, top):
        for x in range(TEXTURE_SIZE):
            level = int(digit) + (round(wear(x, y) * 2) - 1) * 0.25
            image.putpixel((x, y), sample_ramp(colours, level - 1.25 * (length > 0 and x % length == length - 1)))


def paste_with_shadow(image: Image.Image, part: Image.Image, x: int, y: int, shadow: float = 0.45) -> None:
    """Pastes `part` and its drop shadow onto `image`, wrapping horizontally."""
    solid = [(x + i, y + j) for j in range(part.height) for i in range(part.width) if part.getpixel((i, j))[3]]
    tint_pixels(image, {(i + step, j + 1) for i, j in solid for step in (0, 1) if j + 1 < image.height}, OUTLINE,
                shadow)
    for turn in (-TEXTURE_SIZE, 0, TEXTURE_SIZE):
        paste_image(image, part, x + turn, y)


def save_scenery(name: str, image: Image.Image) -> None:
    """Saves `image` with 1 added to the blue of each SHELL colour, so that the palette swap skips those pixels."""
    shell = {colour[:3] for colour in SHELL}
    result = image.copy()
    for index, (red, green, blue, alpha) in enumerate(image.getdata()):
        if (red, green, blue) in shell:
            result.putpixel((index % image.width, index // image.width), (red, green, blue + 1, alpha))
    save_sprite_image(name, result)
