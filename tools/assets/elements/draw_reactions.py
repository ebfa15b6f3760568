"""Draws the small one-shot reaction effects and the elemental projectiles. Directional sprites point right."""

import math

from assets.effects.draw_effects import Frames, convert_polar_to_point, draw_puff, make_spokes, parse_tone_grid
from assets.elements.particles import (
    DROPS, FROST, GOLD, LIGHTNING, SEA, SNOWFLAKES, SPARKLES, STEAM, Canvas, save_animations, set_alpha,
)

# Every polyline starts and ends at y = 0 on the frame's borders, so adjacent segments connect.
ARC_PATHS = [
    [(-8, 0), (-5, -3), (-3, 2), (1, -2), (4, 3), (7, 0)],
    [(-8, 0), (-6, 2), (-2, -3), (-1, 1), (3, 2), (4, -2), (7, 0)],
    [(-8, 0), (-4, -2), (-3, 1), (1, 3), (3, -2), (7, 0)],
    [(-8, 0), (-4, -1), (-2, 1), (1, 2), (4, -1), (7, 0)],
]
ARC_BRANCHES = [[(1, -2), (2, -4), (4, -5)], [(-1, 1), (-3, 3), (-2, 5)]]
ICE_FRAGMENTS = ["5.... 543.. 5432. 44321 .321.", "...55 .5542 54421 .321. .2...", "..5. .54. 5432 4321 .21. .2.."]
SMALL_FRAGMENTS = ["5.. 43. 321", ".55 432 .2.", "54 .2"]
ICE_SHARD = """
    554...........
    .4555554......
    ..4444455554..
    23333444445555
    ..2222223332..
    .2112211......
    321...........
"""
MOTES = [
    "....3.... ....4.... ...343... ..34543.. 344555443 ..34543.. ...343... ....4.... ....3....",
    "......... ....3.... ..2.4.2.. ...555... .3455543. ...555... ..2.4.2.. ....3.... .........",
    "......... .3.....3. ..43.34.. ..35553.. ...555... ..35553.. ..43.34.. .3.....3. .........",
]


def draw_arc_spark() -> Frames:
    frames = []
    for step, path in enumerate(ARC_PATHS):
        canvas = Canvas(16, 13)
        for offset in (-1, 1) if step < 2 else ():
            canvas.draw_line([(x, y + offset) for x, y in path], set_alpha(LIGHTNING[1], 130))
        if step < 2:
            canvas.draw_line(ARC_BRANCHES[step], LIGHTNING[2])
        canvas.draw_line(path, (LIGHTNING[4], LIGHTNING[4], LIGHTNING[3], set_alpha(LIGHTNING[1], 170))[step])
        frames.append(canvas.image)
    return frames


def draw_freeze_burst() -> Frames:
    """A six-armed snowflake grows, and then erodes from its centre."""
    frames = []
    for step, (inner, outer) in enumerate(((0, 5), (0, 10), (0, 14), (0, 15), (6, 15), (10, 15), (15, 15))):
        canvas = Canvas(33, 33)
        for index in range(6):
            angle = (index + 0.5) * math.tau / 6
            for distance, length in ((6, 3), (10, 4)):
                x, y = convert_polar_to_point(angle, distance)
                for turn in (-1, 1) if inner <= distance < outer else ():
                    offset_x, offset_y = convert_polar_to_point(angle + turn * math.tau / 6, length)
                    canvas.draw_line([(x, y), (x + offset_x, y + offset_y)], FROST[3 if step < 4 else 2])
            if inner < outer:
                canvas.draw_line([convert_polar_to_point(angle, inner), convert_polar_to_point(angle, outer)],
                                 FROST[4 if step < 4 else 3])
            if step > 3:
                canvas.draw_grid(SPARKLES[step < 6], FROST, *convert_polar_to_point(angle + 0.52, 7 + step))
        if step < 4:
            canvas.draw_grid(SPARKLES[3 - step // 2], FROST, 0, 0)
        frames.append(canvas.image)
    return frames


def draw_shatter_burst() -> Frames:
    """Cracks flash, and then angular fragments tumble outward and fall."""
    frames = []
    for step, distance in enumerate((5, 8, 11, 13, 14, 15, 15)):
        canvas = Canvas(37, 37)
        for index, (angle, strength) in enumerate(make_spokes(8, 3)):
            x, y = convert_polar_to_point(angle, distance * strength)
            if step == 0:
                canvas.draw_crystal((0, 0), angle, 14 * strength, 1.8)
                continue
            grids = ICE_FRAGMENTS if step < 4 + index % 2 else SMALL_FRAGMENTS if step < 6 else ["3"] * 3
            fragment = parse_tone_grid(grids[index % 3], FROST).rotate(90 * (index + step // 2), expand=True)
            canvas.draw_image(fragment, x, y + step * step * 0.07)
            if step < 3:
                canvas.draw_line([convert_polar_to_point(angle + 0.4, distance + offset) for offset in (1, 6)],
                                 FROST[5 - step])
        if step < 2:
            canvas.draw_grid(SPARKLES[3 - step], FROST, 0, 0)
        frames.append(canvas.image)
    return frames


def draw_steam_puff() -> Frames:
    frames = []
    for step, scale in enumerate((0.55, 0.85, 1, 1, 0.95, 0.8, 0.6)):
        canvas = Canvas(32, 36)
        tones = [set_alpha(colour, 230 - step * 16) for colour in STEAM[1:]]
        for x, y, radius in ((0, -3, 6.5), (-7, 2, 5), (7, 1, 5.5), (-1, 6, 4)):
            spread = 0.5 + step * 0.16
            draw_puff(canvas.image, tones, (x * spread, y * spread + 3 - step * 1.7), radius * scale,
                      max(0, step - 1) * 0.15)
        for side in (-1, 1) if 0 < step < 5 else ():
            canvas.draw_grid(DROPS[2], SEA, side * (6 + step * 2), 5 + (step - 2) ** 2)
        frames.append(canvas.image)
    return frames


def draw_critical_star() -> Frames:
    """A four-pointed star flashes with diagonal rays, and then its points separate."""
    frames = []
    stages = ((0, 9, 3), (0, 16, 3), (0, 15, 2), (7, 16, 1), (12, 16, 0), (15, 16, 0))
    for step, (inner, outer, width) in enumerate(stages):
        canvas = Canvas(33, 33)
        for tone, inset in ((GOLD[2], 0), (GOLD[4], 1)) if step < 4 else ((GOLD[2], 0),):
            for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                half_width, widest = max(0, width - inset), inner + width
                canvas.draw_polygon([(x * inner, y * inner), (x * widest - y * half_width, y * widest + x * half_width),
                                     (x * (widest + 3), y * (widest + 3)),
                                     (x * widest + y * half_width, y * widest - x * half_width)], tone)
                canvas.draw_line([(x * inner, y * inner), (x * (outer - inset * 3), y * (outer - inset * 3))], tone)
        for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1)) if step else ():
            if step < 3:
                canvas.draw_line([(x * (4 + step), y * (4 + step)), (x * (7 + step), y * (7 + step))], GOLD[3])
            else:
                canvas.draw_grid(SPARKLES[5 - step], GOLD, x * (6 + step), y * (6 + step))
        frames.append(canvas.image)
    return frames


def draw_ice_shard() -> Frames:
    frames = []
    for step in range(4):
        canvas = Canvas(22, 9)
        canvas.draw_grid(ICE_SHARD, FROST, 3, 0, True)
        canvas.draw_grid("5 5 4", FROST, step * 2, 0)
        for y, phase in ((-2, 0), (2, 2)):
            age = (step + phase) % 4
            canvas.draw_grid(SNOWFLAKES[3] if age < 2 else "3", FROST, -6 - age * 1.5, y)
        frames.append(canvas.image)
    return frames


def draw_light_mote() -> Frames:
    frames = []
    for step, index in enumerate((0, 1, 2, 1) * 2):
        canvas = Canvas(15, 15)
        canvas.draw_grid("..111.. .11111. 1111111 1111111 1111111 .11111. ..111..", [set_alpha(GOLD[2], 90)], 0, 0)
        canvas.draw_grid(MOTES[index], GOLD, 0, 0)
        for phase in (0, math.pi):
            canvas.draw_grid("4", GOLD, *convert_polar_to_point(step * math.pi / 8 + phase, 6.4))
        frames.append(canvas.image)
    return frames


def main() -> None:
    save_animations({
        "arc_spark": draw_arc_spark(),
        "freeze_burst": draw_freeze_burst(),
        "shatter_burst": draw_shatter_burst(),
        "steam_puff": draw_steam_puff(),
        "critical_star": draw_critical_star(),
        "ice_shard": draw_ice_shard(),
        "light_mote": draw_light_mote(),
    })


if __name__ == "__main__":
    main()
