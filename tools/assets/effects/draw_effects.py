"""Projectiles, slashes, blasts and particles. The origin is the frame's centre, and directional ones point right."""

import math
import random
from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from assets.lib.pixels import (
    BONE, FIRE, OUTLINE, SHELL, STONE, TRANSPARENT, WATER, Colour, add_outline, make_sheet, parse_grid, parse_ramp,
    paste_image, save_sprite_image,
)

Frames = list[Image.Image]
Tones = Sequence[Colour]  # Dark to light.

FLAME = [*SHELL[2:5], *FIRE[1:]]
DUST = [(*colour[:3], 200) for colour in BONE[:3]]
SMOKE = parse_ramp("2a2236 453c52 5c5566")
STEEL = [*WATER[:2], *parse_ramp("8cc8e0 cdeef5 ffffff")]
BRINE = parse_ramp("0c4a48 14967a 2fe0a0 a0ffd0 f4fff8")
WRATH = parse_ramp("46205e 8c2a78 e0487c ffb0cc ffffff")
HEALING = parse_ramp("3f7546 7aa654 b4e05a f0ffb0 fffbe8")

FIREBALL = [
    """
    .......112221...
    ..1..112334432..
    ....12233455542.
    1.12233445555542
    .123344455555542
    ...1223344555432
    .1...1123344432.
    ........122221..
    """,
    """
    .1......12221...
    ....1122334432..
    ..1223333455542.
    ....123445555542
    1..1234455555542
    ..12333344555432
    ....11222344432.
    ...1.....12221..
    """,
    """
    .....1...1221...
    .......1234432..
    1..112233455542.
    .122334445555542
    ....123455555542
    ...1223444555432
    .11222233344432.
    .......1122221..
    """,
    """
    ...1....12221...
    .....122334432..
    ......123455542.
    ..11233445555542
    1223344455555542
    ..11223344555432
    ......122344432.
    .1...11..12221..
    """,
]
BOLT_HEAD = """
    .22......
    ..2333...
    2334443..
    .3455543.
    234555543
    .3455543.
    2334443..
    ..2333...
    .22......
"""
BOLT_TAILS = [
    "..... ..... ...12 ..... 2.123 ..... ....1",
    "..... ..... .2..1 ..... ..123 ..... ..122",
    "..... ..... ....1 ..... .1223 ..... 2...1",
    "..... ..... ..122 ..... 12.23 ..... ...12",
]
STARS = ["4", ".3. 353 .3.", "..3.. ..4.. 34543 ..4.. ..3..",
         "....3.... ....4.... ....5.... ...454... 345555543 ...454... ....5.... ....4.... ....3...."]
CROSS = "..33.. ..44.. 345543 345543 ..44.. ..33.."
RUBBLE = [".554. 55443 44332 .322.", "54. 432 .2.", "55.. 5443 4432 .32."]


def parse_tone_grid(text: str, tones: Tones) -> Image.Image:
    return parse_grid(text, dict(zip("12345", tones)))


def make_blank_image(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height), TRANSPARENT)


def paste_centred_image(frame: Image.Image, part: Image.Image, x: float, y: float) -> None:
    """Pastes `part` with its centre at (`x`, `y`) from the origin of `frame`."""
    paste_image(frame, part, round(x + (frame.width - part.width) / 2), round(y + (frame.height - part.height) / 2))


def iterate_offsets(frame: Image.Image) -> Iterator[tuple[tuple[int, int], float, float]]:
    """Yields each pixel with its centre's offset from the origin."""
    for y in range(frame.height):
        for x in range(frame.width):
            yield (x, y), x + 0.5 - frame.width / 2, y + 0.5 - frame.height / 2


def paint_field(frame: Image.Image, tones: Tones, level: Callable[[float, float], float]) -> None:
    """Quantises a scalar field, from 0 to 1, into `tones`. Pixels where it is not positive are unchanged."""
    for pixel, x, y in iterate_offsets(frame):
        value = level(x, y)
        if value > 0:
            frame.putpixel(pixel, tones[min(len(tones) - 1, int(value * len(tones)))])


def draw_ray(frame: Image.Image, tones: Tones, angle: float, start: float, end: float, width: float) -> None:
    """Draws a spike that tapers away from the origin."""
    def get_level(x: float, y: float) -> float:
        along = (x * math.cos(angle) + y * math.sin(angle) - start) / (end - start)
        across = abs(y * math.cos(angle) - x * math.sin(angle))
        half_width = 0.5 + width * (1 - along)
        return 1 - 0.55 * along - 0.4 * across / half_width if 0 <= along <= 1 and across < half_width else 0

    paint_field(frame, tones, get_level)


def draw_puff(frame: Image.Image, tones: Tones, centre: tuple[float, float], radius: float, eaten: float = 0) -> None:
    """Draws an irregular cloud, lit from above, that erodes from the side facing the origin."""
    heading = math.atan2(centre[1], centre[0])
    bite = (centre[0] - math.cos(heading) * radius * 0.7, centre[1] - math.sin(heading) * radius * 0.7)

    def get_level(x: float, y: float) -> float:
        dx, dy = x - centre[0], y - centre[1]
        edge = radius * (0.9 + 0.14 * abs(math.sin(2.5 * math.atan2(dy, dx) + heading * 3)))
        if math.hypot(dx, dy) > edge or math.dist((x, y), bite) < eaten * radius * 1.7:
            return 0
        return max(0.01, 1.3 - math.hypot(dx + radius * 0.15, dy + radius * 0.35) / edge)

    paint_field(frame, tones, get_level)


def convert_polar_to_point(angle: float, distance: float) -> tuple[float, float]:
    return math.cos(angle) * distance, math.sin(angle) * distance


def make_spokes(count: int, seed: int) -> list[tuple[float, float]]:
    """Returns `count` jittered, evenly spaced angles, each with a strength from 0.7 to 1."""
    rng = random.Random(seed)
    return [((index + rng.uniform(0, 0.6)) * math.tau / count, rng.uniform(0.7, 1)) for index in range(count)]


def draw_crescent(frame: Image.Image, tones: Tones, reach: float, depth: float, tail: float, head: float) -> None:
    """Draws a clockwise trail from `tail` to `head`, in degrees. It is widest near `head`."""
    def get_level(x: float, y: float) -> float:
        along = (math.degrees(math.atan2(y, x)) - tail) % 360 / (head - tail)
        if along >= 1:
            return 0
        inward = reach - math.hypot(x, y)
        thickness = depth * math.pow(math.sin(math.pi * along ** 1.5), 0.8) + 0.6
        groove = inward > 2 and inward % 4 > 2.7 and along < 0.3 + 0.3 * inward / depth
        if groove or not 0 <= inward < thickness:
            return 0
        return max(0.01, 0.62 + 0.6 * along - 0.9 * inward / max(thickness, 3))

    paint_field(frame, tones, get_level)


def draw_slash(size: int, reach: int, arc: int, depth: int, tones: Tones) -> Frames:
    frames = []
    stages = [(0, 0.7, 0.75, 5), (0, 1, 1, 5), (0.12, 1, 0.7, 5), (0.4, 1, 0.35, 4), (0.68, 1, 0.12, 3)]
    for step, (tail, head, fatness, heat) in enumerate(stages):
        frame = make_blank_image(size, size)
        start, end = (tail - 0.5) * arc, (head - 0.5) * arc
        draw_crescent(frame, tones[:heat], reach, depth * fatness, start, end)
        if step in (1, 2, 3):
            draw_crescent(frame, tones[1:4], reach - depth - 2, 0.8, start + arc * 0.2, end - arc * 0.12)
        if step >= 2:
            for index in range(reach // 8):
                angle = math.radians(arc * (0.3 - index * 5.5 / reach) + step * 4)
                paste_centred_image(frame, parse_tone_grid(STARS[step == 2], tones),
                                    *convert_polar_to_point(angle, reach - 5 + step - index % 2 * 3))
        frames.append(frame)
    return frames


def draw_spin_slash() -> Frames:
    frames = []
    stages = [(110, 8, 5), (170, 12, 5), (178, 12, 5), (160, 9, 5), (120, 5, 4), (70, 1.5, 3)]
    for step, (arc, depth, heat) in enumerate(stages):
        frame = make_blank_image(72, 72)
        for head in (step * 62 + 20, step * 62 + 200):
            draw_crescent(frame, FLAME[:heat], 32, depth, head - arc, head)
            draw_crescent(frame, FLAME[1:heat], 18, depth / 7, head - arc * 0.7 - 40, head - 40)
            if step:
                paste_centred_image(frame, parse_tone_grid(STARS[step < 4], FLAME),
                                    *convert_polar_to_point(math.radians(head - arc), 28 + step))
        frames.append(frame)
    return frames


def draw_explosion() -> Frames:
    frames = [make_blank_image(48, 48) for _ in range(7)]
    for angle, strength in make_spokes(9, 1):
        draw_ray(frames[0], FLAME[2:], angle, 0, 20 * strength, 3.5)
        draw_ray(frames[1], FLAME[1:], angle, 8, 24 * strength, 3)
    draw_puff(frames[0], FLAME[4:], (0, 0), 8)
    stages = [
        (9, 8, 0, FLAME[2:]), (13, 9, 0, FLAME[1:]), (14.5, 9, 0.1, FLAME[:4]),
        (16, 8, 0.42, [*SMOKE[:2], *FLAME[:3]]), (17, 6.5, 0.58, SMOKE), (18, 4.5, 0.72, SMOKE),
    ]
    for step, (spread, radius, eaten, tones) in enumerate(stages, 1):
        for angle, strength in sorted(make_spokes(9, 4), key=lambda spoke: math.sin(spoke[0])):
            draw_puff(frames[step], tones, convert_polar_to_point(angle, spread * (0.5 + strength / 2)),
                      radius * strength, eaten)
        for angle, strength in make_spokes(4, 7) if step < 5 else []:
            core = FLAME[(4, 3, 1, 0)[step - 1]:(5, 5, 5, 3)[step - 1]]
            draw_puff(frames[step], core, convert_polar_to_point(angle, step * 2 * strength), radius * strength * 0.85,
                      eaten * 1.2)
        for angle, strength in make_spokes(8, 9) if step > 2 else []:
            paste_centred_image(frames[step], parse_tone_grid(STARS[step < 5], FLAME),
                                *convert_polar_to_point(angle, (11 + step * 2) * strength))
    return frames


def draw_splash() -> Frames:
    frames = [make_blank_image(24, 24) for _ in range(5)]
    for angle, strength in make_spokes(7, 3):
        draw_ray(frames[0], BRINE[2:], angle, 0, 7 * strength, 2)
        draw_ray(frames[1], BRINE[1:], angle, 3, 10 * strength, 1.5)
        for step, drop in enumerate([".4. 453 .32", "43 32", "3"], 2):
            x, y = convert_polar_to_point(angle, (5.5 + step) * strength)
            paste_centred_image(frames[step], parse_tone_grid(drop, BRINE), x, y + (step - 2) ** 2 * 0.4)
    for head in (100, 280):
        draw_crescent(frames[2], BRINE[:4], 5, 1, head - 130, head)
    return [add_outline(frame) for frame in frames[:2]] + frames[2:]


def draw_shockwave() -> Frames:
    frames = []
    for step, (radius, depth) in enumerate([(15, 9), (28, 10), (37, 8), (42, 5), (44, 3), (44, 1.5), (44, 0)]):
        def get_ring_level(x: float, y: float) -> float:
            angle = math.atan2(y, x)
            inward = radius - math.hypot(x, y)
            thickness = depth * (1.15 - 0.6 * abs(math.sin(angle * 11 + math.sin(angle * 5))))
            broken = step > 3 and math.sin(angle * 9) > 1.9 - step * 0.32
            return 1 - inward / thickness if 0 <= inward < thickness and not broken else 0

        frame = make_blank_image(104, 104)
        for angle, strength in make_spokes(7, 12):
            draw_crack(frame, angle, min(radius, 36) * strength, (*OUTLINE[:3], min(220, 490 - step * 70)))
        paint_field(frame, [STONE[4], *BONE[1:], FIRE[2]][:5 if step < 4 else 3], get_ring_level)
        for angle, strength in make_spokes(34, 6) if step > 2 else []:
            size = (10 - step * 0.8) * strength ** 2
            draw_puff(frame, DUST, convert_polar_to_point(angle, radius - 7 + step), size, 0.15 + (step - 3) * 0.19)
        for index, (angle, strength) in enumerate(make_spokes(11, 5) if step else []):
            x, y = convert_polar_to_point(angle, (10 + step * 5) * strength)
            stone = add_outline(parse_tone_grid(RUBBLE[(index + step) % 3], STONE[1:]).crop((-1, -1, 6, 5)))
            paste_centred_image(frame, stone, x, y - step * (6 - step) * strength * 1.3)
        frames.append(frame)
    return frames


def draw_crack(frame: Image.Image, angle: float, length: float, colour: Colour) -> None:
    for distance in range(7, int(length)):
        zigzag = abs((distance + angle * 7) % 6 - 3) - 1.5
        dot = Image.new("RGBA", (2, 2) if distance < length * 0.5 else (1, 1), colour)
        paste_centred_image(frame, dot, *convert_polar_to_point(angle + zigzag * 0.7 / distance, distance))


def draw_dash_streak() -> Frames:
    frames = [make_blank_image(80, 24) for _ in range(5)]
    tones = [*SHELL[4:], FIRE[2], FIRE[2]]
    for y, start, length, width in [(-8, 9, 17, 0), (-4, 3, 28, 1), (0, 0, 37, 1.2), (4, 5, 25, 1), (8, 11, 18, 0)]:
        for step, frame in enumerate(frames):
            line = make_blank_image(80, 9)
            near, far = start + length * step * 0.2, start + length + step * 0.7
            belly = near + (far - near) * 0.25
            draw_ray(line, tones, math.pi, belly, far, width * (1 - step / 3.5))
            draw_ray(line, tones[2:], 0, -belly, -near, width * (1 - step / 3.5))
            paste_centred_image(frame, line, 0, y)
    return frames


def draw_hit_spark() -> Frames:
    frames = [make_blank_image(16, 16) for _ in range(4)]
    for angle, strength in make_spokes(6, 8):
        draw_ray(frames[0], FLAME[4:], angle, 0, 8 * strength, 1.1)
        draw_ray(frames[1], FLAME[2:], angle, 2.5, 8.5 * strength, 0.7)
        draw_ray(frames[2], FLAME[2:4], angle, 5 * strength, 8.5 * strength, 0.2)
        paste_centred_image(frames[3], parse_tone_grid("3", FLAME), *convert_polar_to_point(angle, 7.4 * strength))
    return frames


def draw_dust() -> Frames:
    frames = [make_blank_image(16, 16) for _ in range(5)]
    for step, frame in enumerate(frames):
        radius = (2.2, 3.2, 3.2, 2.7, 2)[step]
        for x, y, scale in [(0.1, -1.3, 1), (-1.2, -0.2, 0.85), (1.2, -0.3, 0.75)]:
            spread = 1.6 + step * 0.8
            draw_puff(frame, DUST, (x * spread, y * spread), radius * scale, max(0, step - 1) * 0.22)
    return frames


def draw_sparkle() -> Frames:
    frames = [make_blank_image(16, 16) for _ in range(6)]
    for x, y, sizes in [(0, 0, "23321."), (-5, -4, ".01210"), (5, 4, "..1100"), (4, -5, "...010")]:
        for frame, size in zip(frames, sizes):
            if size != ".":
                paste_centred_image(frame, parse_tone_grid(STARS[int(size)], FLAME), x + 0.4, y + 0.4)
    return frames


def draw_heal_motes() -> Frames:
    frames = [make_blank_image(24, 32) for _ in range(10)]
    life = [STARS[1], CROSS, CROSS, STARS[2], STARS[1], STARS[0]]
    for x, y, born in [(-7, 10, 0), (6, 6, 1), (-1, 1, 2), (8, 12, 4), (-8, 5, 4), (1, 12, 3)]:
        for age, shape in enumerate(life):
            paste_centred_image(frames[born + age], parse_tone_grid(shape, HEALING), x + 0.4, y + 0.4 - age * 3)
    return frames


def draw_fireball() -> Frames:
    return [parse_tone_grid(text, FLAME).crop((0, -1, 16, 9)) for text in FIREBALL]


def draw_brine_bolt() -> Frames:
    frames = []
    for step, tail in enumerate(BOLT_TAILS):
        frame = make_blank_image(16, 12)
        paste_image(frame, parse_tone_grid(tail, BRINE), 1, 1)
        paste_image(frame, parse_tone_grid(BOLT_HEAD, BRINE if step < 2 else [*BRINE[1:], BRINE[4]]), 6, 1)
        frames.append(add_outline(frame))
    return frames


def draw_shadow() -> Frames:
    frame = make_blank_image(16, 6)
    paint_field(frame, [(*OUTLINE[:3], alpha) for alpha in (60, 105, 130, 130)],
                lambda x, y: 1 - math.hypot(x / 8, y / 3.1))
    return [frame]


def main() -> None:
    effects = {
        "fireball": draw_fireball(),
        "brine_bolt": draw_brine_bolt(),
        "explosion": draw_explosion(),
        "splash": draw_splash(),
        "claw_slash": draw_slash(56, 26, 130, 12, [*SHELL[3:], FIRE[2], FIRE[2]]),
        "sword_slash": draw_slash(56, 24, 130, 8, STEEL),
        "great_slash": draw_slash(112, 52, 180, 21, WRATH),
        "spin_slash": draw_spin_slash(),
        "shockwave": draw_shockwave(),
        "dash_streak": draw_dash_streak(),
        "hit_spark": draw_hit_spark(),
        "dust": draw_dust(),
        "sparkle": draw_sparkle(),
        "heal_motes": draw_heal_motes(),
        "shadow": draw_shadow(),
    }
    for name, frames in effects.items():
        save_sprite_image(name, make_sheet([frames]))


if __name__ == "__main__":
    main()
