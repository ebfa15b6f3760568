"""Draws the floor surfaces, one sprite per covered cell, and the flames and steam that stand on them.

A surface is an opaque texture with a period of one tile, clipped by an irregular mask that is larger than a tile.
Overlapping pixels of adjacent cells are therefore identical, and a pool has no seams in any draw order.
"""

import math
from collections.abc import Callable

from assets.effects.draw_effects import Frames, iterate_offsets, make_blank_image
from assets.effects.draw_spells import draw_tongue
from assets.elements.particles import FLAME, STEAM, Canvas, save_animations, set_alpha
from assets.lib.pixels import WATER, Colour, parse_ramp

TILE_SIZE = 16
SURFACE_SIZE = 24
FRAME_COUNT = 8
OIL_BASE = parse_ramp("15101f 241c38")
OIL_SHEEN = parse_ramp("3a2a5c 5e4488 7a5cac 3c6c9c 3fa898 8c9c58 8c6c48 4c3058")
WATER_BASE = parse_ramp("1c4f7c 23628c")
CHAR = parse_ramp("1c1620 2a2028 54322e")

OIL_MASK = """
    ........................
    ..........#####.........
    ...##...#########.......
    ..################...#..
    ..##################....
    ...##################...
    ...###################..
    ...###################..
    ..#####################.
    .######################.
    .######################.
    .#####################..
    .####################...
    ..###################...
    ...##################...
    ...###################..
    ...###################..
    ..####################..
    ..###################...
    ...#################....
    ....####..########......
    ...........######.......
    ......##....####........
    ........................
"""
WATER_MASK = """
    ........................
    ........................
    .......#######....##....
    .....###########........
    ....################....
    ...###################..
    ..#####################.
    ..#####################.
    ...###################..
    ....#################...
    ...#################....
    ..###################...
    .#####################..
    .######################.
    .######################.
    ..#####################.
    ....##################..
    ...##################...
    ...#################....
    ....################....
    .......###########......
    ..###....#######........
    ........................
    ........................
"""
SCORCH_MASK = """
    ........................
    ........#...##..........
    .....#..##.####..#......
    ......###########..#....
    ..#.################....
    ...##################.#.
    ....#################...
    ..###################...
    .#.###################..
    ...####################.
    ..####################..
    .####################...
    ..###################.#.
    ...###################..
    .#.####################.
    ..####################..
    ..###################...
    ...#################.#..
    ....#################...
    ..#.################....
    .....##.########.#..#...
    ....#....###.##.........
    ..........#....#........
    ........................
"""
# Digits are crack pixels; each digit is the phase of its pulse, in frames. "," is ash.
EMBER_TEXTURE = """
    .,,,,...........
    ,,,,,,....0.....
    .,,,....01......
    .......1..11....
    ................
    ............,,..
    .44.......,,,,,,
    ...5.......,,,,.
    ...5............
    ......,,,.......
    .....,,,,,..2...
    ,.....,,.......,
    ................
    ......66........
    ........7.......
    ................
""".split()
# Digits are indices into the interference colours, which cycle. "," is the lighter base colour.
OIL_TEXTURE = """
    ................
    ....,,,,,,......
    ..,,011223,,....
    .,00,,,,,,34,...
    .,0,......,,....
    ..,.............
    ................
    ................
    ,,.............,
    ,............,,5
    ,,,.......,,,44,
    122,,...,,233,,0
    ,,,,.....,,,,,,,
    ................
    ................
    ................
""".split()
RIPPLES = ((3, 2, 0), (11, 7, 3), (5, 12, 5))  # The x, y and phase of each highlight in the tile.


def get_oil_colour(x: int, y: int, step: int) -> Colour:
    """Returns a pixel of interference bands on black."""
    character = OIL_TEXTURE[y][x]
    if character.isdigit():
        return OIL_SHEEN[(int(character) + step) % len(OIL_SHEEN)]
    return OIL_BASE[character == ","]


def get_water_colour(x: int, y: int, step: int) -> Colour:
    """Returns a pixel of horizontal highlights that widen and contract."""
    for centre_x, centre_y, phase in RIPPLES:
        half_width = (0, 1, 2, 3, 3, 2, 1, 0)[(step + phase) % FRAME_COUNT]
        distance = abs((x - centre_x + TILE_SIZE // 2) % TILE_SIZE - TILE_SIZE // 2)
        if y == centre_y and distance < half_width:
            return WATER[2 if distance < half_width - 2 else 1]
        if y - centre_y in (0, 1) and distance < half_width + 2 - (y - centre_y):
            return WATER_BASE[1]
    return WATER_BASE[0]


def get_ember_colour(x: int, y: int, step: int) -> Colour:
    character = EMBER_TEXTURE[y][x]
    if character.isdigit():
        return FLAME[(0, 0, 1, 2, 3, 2, 1, 0)[(step + int(character)) % FRAME_COUNT]]
    if EMBER_TEXTURE[y - 1][x].isdigit():
        return CHAR[2]
    return CHAR[character == ","]


def draw_surface(mask: str, get_colour: Callable[[int, int, int], Colour]) -> Frames:
    """Fills `mask` with `get_colour`, which receives the x and y within the tile and the frame index."""
    rows = mask.split()
    margin = (SURFACE_SIZE - TILE_SIZE) // 2
    frames = [make_blank_image(SURFACE_SIZE, SURFACE_SIZE) for _ in range(FRAME_COUNT)]
    for step, frame in enumerate(frames):
        for (x, y), _, _ in iterate_offsets(frame):
            if rows[y][x] == "#":
                frame.putpixel((x, y), get_colour((x - margin) % TILE_SIZE, (y - margin) % TILE_SIZE, step))
    return frames


def draw_ground_flames() -> Frames:
    frames = []
    for step in range(FRAME_COUNT):
        canvas = Canvas(16, 18)
        for index, (x, y, height) in enumerate(((0, 6, 12), (-4, 8, 7), (4, 9, 8))):
            phase = step * math.tau / FRAME_COUNT + index * 2.2
            draw_tongue(canvas.image, FLAME, x, y, height + 2 * math.sin(phase), phase)
        for x, offset in ((-4, 0), (5, 4)):
            age = (step + offset) % FRAME_COUNT
            canvas.draw_grid("4" if age < 4 else "2", FLAME, x + math.sin(age), -2 - age)
        frames.append(canvas.image)
    return frames


def draw_steam_cloud() -> Frames:
    """Billows rise and dissipate. The dither has a period of 2, so it stays aligned between adjacent cells."""
    frame_count = 12
    frames = []
    for step in range(frame_count):
        billows = [(-4.0, 10.0, 8.0), (5.0, 10.5, 7.5)]
        for index, base_x in enumerate((-5, 4, -1, 5, -4, 1)):
            age = (step / frame_count + index / 6) % 1
            radius = 9 * math.sin(age * math.pi) ** 0.6 + 0.01
            billows.append((base_x + math.sin(age * 5 + index), 10 - age * 23, radius))

        def get_density(x: float, y: float) -> float:
            density = sum(max(0, 1 - math.hypot(x - centre_x, (y - centre_y) * 1.2) / radius)
                          for centre_x, centre_y, radius in billows)
            return density * (1 + 0.25 * math.sin(x * 0.7 + 2 * math.sin(y * 0.5 + step * math.tau / frame_count)))

        frame = make_blank_image(28, 34)
        for pixel, x, y in iterate_offsets(frame):
            density = get_density(x, y)
            if density > (0.42 if sum(pixel) % 2 else 0.05):
                slope = get_density(x + 0.5, y + 1.5) - density + 0.03 * (sum(pixel) % 2)
                frame.putpixel(pixel, set_alpha(STEAM[1 + (slope > -0.2) + (slope > 0.06)], 180))
        frames.append(frame)
    return frames


def main() -> None:
    save_animations({
        "oil_slick": draw_surface(OIL_MASK, get_oil_colour),
        "water_puddle": draw_surface(WATER_MASK, get_water_colour),
        "burning_ground": draw_surface(SCORCH_MASK, get_ember_colour),
        "ground_flames": draw_ground_flames(),
        "steam_cloud": draw_steam_cloud(),
    })


if __name__ == "__main__":
    main()
