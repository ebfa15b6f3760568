"""The shots, blasts and markers of the later floors, with the same conventions as the other effects."""

import math
from collections.abc import Sequence

from PIL import Image

from assets.effects.draw_effects import (
    CROSS, FLAME, SMOKE, STARS, STEEL, Frames, Tones, convert_polar_to_point, draw_crescent, draw_puff, draw_ray,
    iterate_offsets, make_blank_image, make_spokes, paint_field, parse_tone_grid, paste_centred_image,
)
from assets.lib.pixels import BONE, FIRE, SHELL, add_outline, make_sheet, parse_ramp, paste_image, save_sprite_image

INK = parse_ramp("241450 5a28a8 9c4cf0 dca4ff ffffff")
FROST = parse_ramp("3050a8 5890e8 a0d0ff dcf0ff ffffff")
BILE = parse_ramp("2c5414 5c9c18 9cdc20 dcff58 fcffd8")
VENOM = parse_ramp("4a6420 8ca42c ccd83c f4f478 fffbe8")
SEA = parse_ramp("1c4f7c 2f93b0 5cccd8 b0f4ec ffffff")
HOLY = [*parse_ramp("c88a34"), *FIRE[:2], *parse_ramp("fff0a8 ffffff")]
BLADE = [*SHELL[1:4], *FIRE[1:]]

ARROW = """
    33.........4....
    .332.......454..
    ..12222222245555
    .332.......454..
    33.........4....
"""
INK_HEAD = "..2222.. .233332. 23344432 23455542 23455542 23344432 .233332. ..2222.."
INK_TAILS = [
    "...... ....12 .2..22 ...123 1.1223 .....2 ...2..",
    "...... ..2..1 .....2 .11223 ...123 .2..22 .....1",
    ".2.... .....1 ...122 2...23 ..1123 ....12 1.....",
    "...... .....1 1...12 ..1223 2...23 ...122 ......",
]
NOVAS = [
    "....3.... ...343... ..23432.. .3345433. 344555443 .3345433. ..23432.. ...343... ....3....",
    "......... .33.2.33. .3443443. ..45554.. .2355532. ..45554.. .3443443. .33.2.33. .........",
]
GLOBS = [
    "............ ......2332.. .2..2345532. ...233455432 2.1233444432 ....12333321 ..1..122221.",
    "......233... .....24553.. 2...2355443. ..223344443. ....2334432. .2...23332.. ......121...",
    "............ ..2...2332.. ....2345532. .22333455432 ...123344432 1....1233321 .......1221.",
]
EMBERS = [
    "..1.232. 1.234553 .1234553 ....232.", ".1..232. ..134553 12334553 ...1232.", "....232. 12234553 1..24553 ..1.232.",
]
DROPS = [".4. 453 .32", "43 32", "3"]
MARKER = """
    554.....554
    55554.45554
    .555555554.
    ..5555554..
    ...55554...
    ....554....
    .....4.....
"""
GREYS = parse_ramp("404040 707070 a0a0a0 c8c8c8 ffffff")


def draw_shot(text: str, tones: Tones, width: int, height: int) -> Image.Image:
    frame = make_blank_image(width, height)
    paste_image(frame, parse_tone_grid(text, tones), 1, 1)
    return add_outline(frame)


def draw_ink_bolt() -> Frames:
    frames = []
    for step, tail in enumerate(INK_TAILS):
        frame = make_blank_image(16, 10)
        paste_image(frame, parse_tone_grid(tail, INK), 1, 1)
        paste_image(frame, parse_tone_grid(INK_HEAD, INK if step < 2 else [*INK[:4], INK[3]]), 7, 1)
        paste_image(frame, parse_tone_grid("55 55", INK), 11, 4)
        frames.append(add_outline(frame))
    return frames


def draw_great_fireball() -> Frames:
    frames = [make_blank_image(30, 18) for _ in range(4)]
    for step, frame in enumerate(frames):
        def get_comet_level(x: float, y: float) -> float:
            behind = max(0, 7 - x)
            sway = behind / 14 * math.sin(x * 0.5 + step * math.pi / 2)
            lick = 0.1 * math.sin(y * 1.7 + step * math.pi / 2) * min(1, behind / 8)
            girth = 7.4 * (1 - behind / 48)
            return 1.5 * (1 - math.hypot((x - 7) / (21 if behind else 7.4), (y + sway) / girth) + lick)

        paint_field(frame, HOLY[1:], get_comet_level)
        for y, start in ((-7, 0), (6, 2)):
            paste_centred_image(frame, parse_tone_grid(STARS[(step + start) % 4 < 2], HOLY),
                                -1 - (step + start) % 4 * 4, y)
    return frames


def draw_water_blade() -> Frames:
    frames = []
    for step in range(4):
        frame = make_blank_image(32, 28)
        draw_crescent(frame, BLADE, 13, 6 + step % 2, -95, 75)
        lower = frame.crop((0, 14, 32, 28))
        frame.paste(lower.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (0, 0))
        for index, y in enumerate((-7, 0, 6)):
            paste_centred_image(frame, parse_tone_grid("1.2234", BLADE), 2 - (step + index * 3) % 4 * 2, y)
        frames.append(frame.crop((8, 0, 32, 28)))
    return frames


def draw_tongue(frame: Image.Image, tones: Tones, x: float, y: float, height: float, phase: float) -> None:
    """Draws a wavering flame with its base at (`x`, `y`)."""
    width = 1.6 + height * 0.17
    flame = make_blank_image(16, 2 * math.ceil(height) + 2)

    def get_level(across: float, down: float) -> float:
        up = -down / height
        if not 0 <= up < 1:
            return 0
        half = width * min(0.65 + up * 2, 1.35 * (1 - up)) + 0.2
        off = abs(across - 1.6 * up * math.sin(up * 5 - phase))
        return max(0.01, 1.25 - 0.85 * off / half - 0.8 * up) if off < half else 0

    paint_field(flame, tones, get_level)
    paste_centred_image(frame, flame, x, y)


def draw_ground_fire() -> Frames:
    frames = []
    for step, vigour in enumerate((0.35, 0.75, *[1] * 22, 0.7, 0.45, 0.25, 0)):
        frame = make_blank_image(24, 20)
        paint_field(frame, [(*SMOKE[0][:3], 170), *SHELL[:2 + (vigour > 0)]],
                    lambda x, y: 1 - math.hypot(x / 11.5, (y - 5) / 4.5) + 0.12 * math.sin(x * 1.9 + y * 2.3))
        for index, (x, y, height) in enumerate(((0, 4, 12), (-7, 6, 9), (7, 6, 10), (-2, 9, 8), (3, 8, 6))):
            phase = step * math.tau / 6 + index * 2.2
            if vigour:
                draw_tongue(frame, FLAME[:3 + round(2 * vigour)], x, y, (height + 2 * math.sin(phase)) * vigour, phase)
        for x, born in ((-5, 0), (6, 3)):
            paste_centred_image(frame, parse_tone_grid("4", FLAME), x + math.sin(step), -1 - (step + born) % 6 * 1.6)
        frames.append(frame)
    return frames


def draw_puffer_blast() -> Frames:
    radius, tones = 36, VENOM
    frames = [make_blank_image(2 * radius + 8, 2 * radius + 8) for _ in range(7)]
    for angle, strength in make_spokes(10, radius):
        draw_ray(frames[0], tones[2:], angle, 0, radius * 0.7 * strength, radius / 7)
        draw_ray(frames[1], tones[1:], angle, 6, radius * strength, radius / 8)
    draw_puff(frames[0], tones[4:], (0, 0), radius / 4)
    stages = [(0.35, 0.28, 0, 2, 5), (0.58, 0.33, 0, 1, 5), (0.7, 0.31, 0.2, 0, 4), (0.76, 0.28, 0.42, 0, 3),
              (0.8, 0.23, 0.6, 0, 3), (0.85, 0.16, 0.72, 0, 2)]
    for step, (spread, size, eaten, dark, light) in enumerate(stages, 1):
        frame = frames[step]
        for angle, strength in sorted(make_spokes(13, 4), key=lambda spoke: math.sin(spoke[0])):
            draw_puff(frame, tones[dark:light], convert_polar_to_point(angle, radius * spread * (0.6 + 0.4 * strength)),
                      radius * size * strength, eaten)
        for angle, strength in make_spokes(5, 7) if step < 4 else []:
            draw_puff(frame, tones[4 - step:], convert_polar_to_point(angle, radius * step * 0.11),
                      radius * size * strength, eaten * 2.2)
        for angle, strength in make_spokes(14, 2) if 1 < step < 5 else []:
            spine = make_blank_image(*frame.size)
            tip = radius * (0.68 + step * 0.1) * (0.5 + strength / 2)
            draw_ray(spine, BONE[2:], angle, tip - 8, tip, 0.8)
            paste_image(frame, add_outline(spine), 0, 0)
        for angle, strength in make_spokes(12, 9) if step > 1 else []:
            drop = parse_tone_grid(DROPS[(step - 2) // 2], tones)
            paste_centred_image(frame, drop, *convert_polar_to_point(angle, radius * (0.7 + step * 0.065) * strength))
    return frames


def draw_ink_burst() -> Frames:
    frames = []
    for step, (reach, hollow) in enumerate(((9, 0), (17, 0), (23, 0), (25, 7), (26, 14), (26, 19), (26, 26))):
        def get_blot_level(x: float, y: float) -> float:
            angle, distance = math.atan2(y, x), math.hypot(x, y)
            edge = reach * (0.66 + 0.34 * (0.5 + 0.5 * math.sin(angle * 9 + 1.5 * math.sin(angle * 4))) ** 2)
            inner = hollow * (1 + 0.15 * math.sin(angle * 7))
            if not inner <= distance < edge:
                return 0
            return max(0.7 if edge - distance < 1.5 else 0.42 if edge - distance < 4 else 0.25,
                       1.7 - step * 0.3 - distance / edge * 1.4)

        frame = make_blank_image(60, 60)
        paint_field(frame, INK, get_blot_level)
        for angle, strength in make_spokes(11, 5) if step else []:
            drop = parse_tone_grid(DROPS[(step > 3) + (step > 5)], INK)
            paste_centred_image(frame, drop, *convert_polar_to_point(angle, (reach + step / 3) * strength ** 0.5))
        frames.append(add_outline(frame) if step < 6 else frame)
    return frames


def draw_geyser() -> Frames:
    """The geyser's base is 26 pixels below the origin."""
    frames = []
    stages = [(10, 7), (34, 10), (56, 11), (61, 10), (59, 8), (50, 5), (30, 3), (0, 0), (0, 0)]
    for step, (height, width) in enumerate(stages):
        def get_ripple_level(x: float, y: float) -> float:
            inward = min(22, 12 + step * 4) - math.hypot(x, y - 26) + math.sin(math.atan2(y - 26, x) * 11 + step)
            depth = 6.5 - step * 0.7
            return 1 - inward / depth if 0 <= inward < depth else 0

        def get_column_level(x: float, y: float) -> float:
            up = 26 - y
            half = width * (0.8 + 0.7 * math.exp(-max(0, up) / 5)) + math.sin(up * 0.45 - step * 2)
            if abs(x) > half or not -5 * math.sqrt(1 - (x / half) ** 2) < up < height:
                return 0
            streak = math.sin(x * 1.3) * math.sin(up * 0.17 - step * 1.4 + x)
            return max(0.01, 0.75 - 0.6 * abs(x / half + 0.2) + 0.3 * streak)

        frame = make_blank_image(52, 100)
        paint_field(frame, SEA[:5 if step < 6 else 3], get_ripple_level)
        if height:
            paint_field(frame, SEA, get_column_level)
            for x, y in ((0, -2), (-0.8, 2), (0.8, 3), (0, 4)):
                draw_puff(frame, SEA[2:], (x * width, 26 - height + y), 2 + width * 0.5, max(0, step - 4) * 0.2)
            for x, y in ((-1.2, 26), (1.2, 26), (-0.5, 30), (0.5, 30)):
                draw_puff(frame, SEA[2:], (x * width, y), 1.5 + width * 0.35)
        for angle, strength in make_spokes(14, 3) if step > 1 else []:
            fall = (step - 3) ** 2 * 2.2 * strength
            paste_centred_image(frame, parse_tone_grid(DROPS[step // 4], SEA),
                                math.cos(angle) * (11 + step * 1.6), -28 + math.sin(angle * 3) * 13 + fall)
        frames.append(frame.crop((0, 4, 52, 100)))
    return frames


def draw_blink_flash() -> Frames:
    frames = []
    for step, (width, height) in enumerate(((3, 14), (12, 23), (8, 24), (3.5, 24), (1.2, 20), (0, 0))):
        frame = make_blank_image(32, 48)
        radius = 7 + step * 1.7
        paint_field(frame, SEA[1:5 - step // 2], lambda x, y: 1 - abs(math.hypot(x, (y - 19) * 3.2) - radius) / 2)
        if width:
            paint_field(frame, SEA[1:], lambda x, y: 1.5 * (1 - abs(x) / width - math.pow(abs(y) / height, 1.6)))
        for index, (x, y) in enumerate(((-11, 12), (10, 6), (-7, -3), (12, -8), (4, 16)) if step else ()):
            paste_centred_image(frame, parse_tone_grid(STARS[max(0, 2 - (step + index % 2) // 2)], SEA), x + 0.4,
                                y - step * 2.5)
        frames.append(frame)
    return frames


def draw_holy_ring() -> Frames:
    frames = []
    for step, (radius, depth) in enumerate(((14, 9), (30, 11), (43, 10), (51, 8), (55, 6), (56, 4), (56, 2), (56, 0))):
        frame = make_blank_image(120, 120)
        for pixel, x, y in iterate_offsets(frame):
            inward = radius - math.hypot(x, y)
            if 0 <= inward < depth * 3:
                frame.putpixel(pixel, (*HOLY[3][:3], 70 if inward < depth * 1.9 else 30))
        paint_field(frame, HOLY[1:], lambda x, y: 1 - abs(radius - depth / 3 - math.hypot(x, y)) / (depth / 3 + 0.01))
        for index in range(12):
            angle = index * math.tau / 12 + step * 0.04
            if 0 < step < 6:
                draw_ray(frame, HOLY[2:], angle + math.pi, 1 - radius, depth * (1 + index % 2) - radius, 1.2)
            if step > 1:
                mote = (CROSS if index % 2 else STARS[2]) if step < 6 else STARS[7 - step]
                x, y = convert_polar_to_point(angle + 0.26, radius * (0.5 if index % 2 else 0.78))
                paste_centred_image(frame, parse_tone_grid(mote, HOLY), x, y + 6 - step * 2)
        frames.append(frame)
    return frames


def draw_flame_ring() -> Frames:
    frames = []
    stages = ((11, 9, 5), (25, 13, 5), (37, 16, 5), (44, 16, 5), (46, 13, 4), (47, 9, 3), (47, 5, 2), (47, 0, 0))
    for step, (radius, height, heat) in enumerate(stages):
        frame = make_blank_image(108, 124)
        if step < 6:
            paint_field(frame, FLAME[:heat], lambda x, y: 1 - abs(radius - 1 - math.hypot(x, y)) / (height / 3.5))
        for angle, strength in sorted(make_spokes(radius - 2, 2), key=lambda spoke: math.sin(spoke[0])):
            x, y = convert_polar_to_point(angle, radius)
            if step > 4 and strength > 0.88:
                draw_puff(frame, SMOKE, (x, y - step * 2 + 4), 8.5 - step * 0.8, (step - 5) * 0.25)
            if height:
                draw_tongue(frame, FLAME[:heat], x, y + 2, height * strength ** 1.5, angle * 9 + step * 1.5)
        for angle, strength in make_spokes(14, 6) if step > 1 else []:
            x, y = convert_polar_to_point(angle, radius * strength * 0.9)
            paste_centred_image(frame, parse_tone_grid(STARS[step < 5], FLAME), x, y - step * 2)
        frames.append(frame)
    return frames


def draw_stab() -> Frames:
    frames = []
    for step, (tail, tip, width) in enumerate(((2, 22, 2), (3, 34, 3.6), (13, 34, 2), (24, 34, 0.6))):
        frame = make_blank_image(76, 20)
        belly = tail + (tip - tail) * 0.68
        draw_ray(frame, STEEL[1:], math.pi, -belly, -tail, width)
        draw_ray(frame, STEEL[3:], 0, belly, tip, width)
        for y in (-6, 6) if 0 < step < 3 else ():
            paste_centred_image(frame, parse_tone_grid("2.23344", STEEL), 8 + step * 6 + y / 3, y)
        if step > 1:
            paste_centred_image(frame, parse_tone_grid(STARS[4 - step], STEEL), 33, 0)
        frames.append(frame.crop((36, 0, 76, 20)))
    return frames


def draw_smoke() -> Frames:
    frames = [make_blank_image(16, 32) for _ in range(8)]
    greys = [(*colour[:3], 215) for colour in (SMOKE[1], *BONE[:3])]
    for born, size in ((0, 4.2), (1, 3.2), (2, 2.4), (3, 1.8)):
        for age, swell in enumerate((0.6, 0.9, 1, 1, 0.9, 0.7, 0.5)[:8 - born]):
            centre = (2.5 * math.sin(age * 0.9 + born), 11 - age * (3.6 - born * 0.3))
            draw_puff(frames[born + age], greys, centre, size * swell, max(0, age - 2) * 0.13)
    for step, frame in enumerate(frames[:3]):
        paste_centred_image(frame, parse_tone_grid(STARS[step == 0], FLAME), 0, 14 - step)
    return frames


def draw_ping() -> Frames:
    frames = []
    for step, rise in enumerate((0, 1, 3, 4, 4, 3, 1, 0)):
        frame = make_blank_image(13, 20)
        paste_image(frame, parse_tone_grid(MARKER, GREYS), 1, 11 - rise)
        paste_image(frame, parse_tone_grid(".5. 554 .4.", GREYS), 5, 7 - rise - (2 < step < 6) * 2)
        frames.append(add_outline(frame))
    return frames


def main() -> None:
    effects: dict[str, Sequence[Image.Image]] = {
        "arrow": [draw_shot(ARROW, parse_ramp("948a8c cfc3ac e0487c aab2c4 ffffff"), 18, 7)],
        "ink_bolt": draw_ink_bolt(),
        "nova_bolt": [draw_shot(text, FROST, 11, 11) for text in NOVAS],
        "bile_glob": [draw_shot(text, BILE, 14, 9) for text in GLOBS],
        "great_fireball": draw_great_fireball(),
        "ember": [parse_tone_grid(text, FLAME) for text in EMBERS],
        "water_blade": draw_water_blade(),
        "ground_fire": draw_ground_fire(),
        "puffer_blast": draw_puffer_blast(),
        "geyser": draw_geyser(),
        "ink_burst": draw_ink_burst(),
        "blink_flash": draw_blink_flash(),
        "holy_ring": draw_holy_ring(),
        "flame_ring": draw_flame_ring(),
        "stab": draw_stab(),
        "smoke": draw_smoke(),
        "ping": draw_ping(),
    }
    for name, frames in effects.items():
        save_sprite_image(name, make_sheet([frames]))


if __name__ == "__main__":
    main()
