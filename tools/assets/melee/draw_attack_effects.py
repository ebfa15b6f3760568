"""The attack effects of the melee weapons, pointing right, and the thrown anchor. None uses red."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw, ImageOps

from assets.effects.draw_effects import (DUST, RUBBLE, STARS, STEEL, Frames, Tones, convert_polar_to_point, draw_crack,
                                         draw_crescent, draw_puff, draw_ray, make_blank_image, make_spokes, paint_field,
                                         parse_tone_grid, paste_centred_image)
from assets.first_person.relief import Vector
from assets.lib.pixels import (BONE, FIRE, OUTLINE, STONE, Colour, add_outline, make_emissive_colour, make_sheet,
                               save_sprite_image)
from assets.lib.sprite_rig import IRON, FrameCompositor
from assets.melee.held_parts import ANCHOR
from assets.melee.palette import BRASS, SEA, SPARK, VENOM, VERDIGRIS

TILE_SIZE = 16
LINE_ANCHOR_X = 4
GOLD = [BRASS[3], BRASS[4], BRASS[4], FIRE[2], STEEL[4]]
DROPS = (".4. 454 .32", "54 43", "4")


def draw_polyline(frame: Image.Image, points: Sequence[Vector], colour: Colour) -> None:
    """Draws a one-pixel line through `points`, which are offsets from the centre of `frame`."""
    ImageDraw.Draw(frame).line([(round(x) + frame.width // 2, round(y) + frame.height // 2) for x, y in points], colour)


def crop_behind_origin(frames: Frames) -> Frames:
    """Crops each of `frames` on the left, so that its centre column moves to LINE_ANCHOR_X."""
    return [frame.crop((frame.width // 2 - LINE_ANCHOR_X, 0, frame.width, frame.height)) for frame in frames]


def draw_arc_frames(size: int, reach: float, arc_degrees: int, depth: float, tones: Tones) -> Frames:
    """Returns 5 frames of a clockwise arc that extends to `arc_degrees` and then fades from its tail."""
    frames = []
    for tail, head, depth_scale, tone_count in ((0, 0.65, 0.8, 5), (0, 1, 1, 5), (0.15, 1, 0.7, 5), (0.45, 1, 0.35, 4),
                                                (0.72, 1, 0.1, 3)):
        frame = make_blank_image(size, size)
        draw_crescent(frame, tones[:tone_count], reach, depth * depth_scale, (tail - 0.5) * arc_degrees,
                      (head - 0.5) * arc_degrees)
        frames.append(frame)
    return frames


def draw_cutlass_slash() -> Frames:
    reach = 1.9 * TILE_SIZE
    frames = draw_arc_frames(68, reach, 120, 5.5, STEEL)
    for index, (tail, head, star_size) in enumerate(((-35, 35, 2), (-10, 48, 1), (25, 54, 0)), 1):
        draw_crescent(frames[index], STEEL[1:4], reach - 8, 0.5, tail, head)
        paste_centred_image(frames[index], parse_tone_grid(STARS[star_size], STEEL),
                            *convert_polar_to_point(math.radians(54 + index * 2), reach - 1))
    return frames


def draw_cutlass_finisher() -> Frames:
    reach = 2.3 * TILE_SIZE
    frames = draw_arc_frames(84, reach, 200, 7, GOLD)
    for index, frame in enumerate(frames[1:], 1):
        if index < 4:
            draw_crescent(frame, STEEL[2:], reach - 10, 2.4 - index * 0.6, index * 32 - 110, 85)
        for star_index, degrees in enumerate((-55, -15, 25, 62, 92)):
            star_size = (0, 1, 2, 1, 0)[(star_index - index + 2) % 5]
            if star_index >= index - 2:
                paste_centred_image(frame, parse_tone_grid(STARS[star_size], GOLD),
                                    *convert_polar_to_point(math.radians(degrees + index * 2), reach - 2 + index))
    return frames


def draw_trident_thrust() -> Frames:
    """Three parallel streaks, each with a barbed point."""
    frames = []
    for index, (tail, tip) in enumerate(((6, 38), (8, 64), (22, 64), (40, 64), (55, 64))):
        frame = make_blank_image(136, 20)
        tones = VERDIGRIS[2:] if index < 3 else VERDIGRIS[2:5]
        for y, setback, width in ((-5, 7, 0.3), (5, 7, 0.3), (0, 0, 1.4)):
            streak = make_blank_image(136, 9)
            start = tail + (tip - tail) * 0.35 * bool(setback)
            draw_ray(streak, tones, math.pi, setback + 1 - tip, -min(start, tip - setback - 3), width * (1 - index / 5))
            if index < 3:
                barb = "34.... .4554. ..5555 .4554. 34...." if y == 0 else "45.. .555 45.."
                paste_centred_image(streak, parse_tone_grid(barb, VERDIGRIS[1:]), tip - setback - 3, 0)
            paste_centred_image(frame, streak, 0, y + 0.6)
        frames.append(frame)
    return crop_behind_origin(frames)


def draw_maul_slam() -> Frames:
    radius = 1.6 * TILE_SIZE
    frames = []
    for index, (fraction, depth) in enumerate(((0.45, 3), (0.8, 3.5), (1, 3), (1, 1.8), (1, 1.1), (1, 0))):
        def get_ring_level(x: float, y: float) -> float:
            angle, inward = math.atan2(y, x), radius * fraction - math.hypot(x, y)
            thickness = depth * (1.2 - 0.5 * abs(math.sin(angle * 7)))
            is_gap = index > 2 and math.sin(angle * 8) > 2.3 - index * 0.55
            return 1 - inward / thickness if 0 <= inward < thickness and not is_gap else 0

        frame = make_blank_image(60, 60)
        crack_colour = make_emissive_colour(FIRE[max(0, 2 - index)]) if index < 4 else STONE[9 - index]
        for angle, strength in make_spokes(7, 21):
            crack = make_blank_image(60, 60)
            draw_crack(crack, angle, radius * fraction * strength * 0.95, OUTLINE)
            paste_centred_image(frame, crack, 0, 1)
            points = [convert_polar_to_point(angle + (-1) ** step * 1.3 / (step * 4 + 3), distance)
                      for step, distance in enumerate(range(2, round(radius * fraction * strength), 4))]
            draw_polyline(frame, points, crack_colour)
            if index == 0:
                draw_ray(frame, GOLD[2:], angle, 0, 10 * strength, 1.6)
        paint_field(frame, [STONE[5], *BONE[2:], FIRE[2]][:4 if index < 4 else 2], get_ring_level)
        for spoke_index, (angle, strength) in enumerate(make_spokes(6, 5) if index else []):
            x, y = convert_polar_to_point(angle, (9 + index * 3) * strength)
            if index > 2:
                draw_puff(frame, DUST, convert_polar_to_point(angle + 0.5, radius - 2), 4 * strength, index * 0.2 - 0.5)
            stone = parse_tone_grid(RUBBLE[1 + spoke_index % 2], STONE[2:]).crop((-1, -1, 6, 5))
            if index < 5:
                paste_centred_image(frame, add_outline(stone), x, y - index * (5 - index) * 0.7)
        frames.append(frame)
    return frames


def draw_urchin_jab() -> Frames:
    reach = 1.4 * TILE_SIZE
    frames = []
    for index, (start, end, width) in enumerate(((0.3, 0.8, 0.4), (0.4, 1, 0.55), (0.65, 1, 0.2), (0.100, 1, 0))):
        frame = make_blank_image(56, 28)
        for degrees, length in ((-36, 0.8), (36, 0.8), (-18, 0.95), (18, 0.95), (0, 1.02)):
            angle = math.radians(degrees)
            if index < 3:
                draw_ray(frame, VENOM[2:], angle, reach * start, reach * end * length, width)
            else:
                paste_centred_image(frame, parse_tone_grid("4 3", VENOM),
                                    *convert_polar_to_point(angle, reach * length))
        frames.append(frame)
    return crop_behind_origin(frames)


def draw_whip_crack() -> Frames:
    """A wave travels along the lash, which straightens and discharges at its tip."""
    reach = round(3.8 * TILE_SIZE)
    lash_tones = [make_emissive_colour(colour) for colour in SEA[2:5]]
    frames = []
    stages = ((6, 36, 7, 0), (6, 52, 5, 0), (8, reach, 1.5, 8), (28, reach, 1, 6), (48, reach, 0, 3))
    for index, (tail, tip, amplitude, spark_radius) in enumerate(stages):
        random = Random(index)
        frame = make_blank_image(144, 24)
        lash = [(float(x), amplitude * x / tip * math.sin((tip - x) / 5 - 1.2 * (index < 2))) for x in range(tail, tip)]
        if index < 3:
            draw_polyline(frame, [(x, y + 1) for x, y in lash[:-8]], lash_tones[0])
        if index < 4:
            draw_polyline(frame, lash, lash_tones[2 if index < 3 else 0])
        if index >= 2:
            draw_polyline(frame, [(x, y + (-1) ** step * random.uniform(0.5, 3))
                                  for step, (x, y) in enumerate(lash[len(lash) // 2::5])], SPARK[1])
        tip_x, tip_y = lash[-1]
        for angle, strength in make_spokes(6, index) if spark_radius else []:
            offsets = [convert_polar_to_point(angle + bend, spark_radius * strength * fraction + (index - 2) * 1.5)
                       for bend, fraction in ((0, 0.2), (0.35, 0.6), (0, 1))]
            draw_polyline(frame, [(tip_x + x, tip_y + y) for x, y in offsets], SPARK[1])
        star = parse_tone_grid(STARS[(1, 2, 3, 2, 0)[index]], [SPARK[0], SPARK[0], SPARK[1], SPARK[1], SPARK[2]])
        paste_centred_image(frame, star, tip_x + 0.5, tip_y + 0.5)
        frames.append(frame)
    return crop_behind_origin(frames)


def draw_flail_whirl() -> Frames:
    """One revolution in 6 frames, so that consecutive effects form a continuous rotation."""
    radius = 2 * TILE_SIZE
    tones = [*IRON[3:], BONE[3], STEEL[4]]
    frames = []
    for index in range(6):
        frame = make_blank_image(72, 72)
        head = index * 60
        for dash_start in range(head + 12, head + 170, 22):
            draw_crescent(frame, tones[:2], radius, 0.4, dash_start, dash_start + 14)
        draw_crescent(frame, tones, radius, 3.6, head - 185, head)
        draw_crescent(frame, tones[:3], radius - 6, 0.4, head - 70, head - 12)
        paste_centred_image(frame, parse_tone_grid(STARS[2], tones),
                            *convert_polar_to_point(math.radians(head - 3), radius - 1))
        frames.append(frame)
    return frames


def draw_oar_sweep() -> Frames:
    reach = 2.4 * TILE_SIZE
    frames = [*draw_arc_frames(100, reach, 220, 6, SEA[1:]), make_blank_image(100, 100)]
    random = Random(7)
    for degrees in range(-100, 111, 7):
        first_frame = 0 if degrees < -45 else 1 if degrees < 35 else 2
        speed, distance = random.uniform(0.8, 2), reach + random.uniform(-3, 3)
        for age, frame in enumerate(frames[first_frame:first_frame + 4]):
            drop = parse_tone_grid(DROPS[min(2, (age + degrees % 3) // 2)], SEA[1:])
            paste_centred_image(frame, drop, *convert_polar_to_point(math.radians(degrees + age * 2),
                                                                     distance + (age + 0.5) * speed))
    for index, frame in enumerate(frames[1:4]):
        for degrees in range(-70 + index * 35, 80, 40):
            draw_crescent(frame, SEA[1:4], reach - 9, 0.7, degrees, degrees + 26)
    return frames


def draw_anchor_thrown() -> Frames:
    frames = []
    for direction in range(8):
        frame = FrameCompositor((24, 24), (12, 12))
        frame.draw_smear((0, 0), (11, 11), (direction * 45 - 215, direction * 45 - 125), 2)
        image = ANCHOR.get_part(direction).image
        paste_centred_image(frame.image, add_outline(image.crop((-1, -1, image.width + 1, image.height + 1))), 0, 0)
        frames.append(frame.image)
    return frames


def main() -> None:
    slash = draw_cutlass_slash()
    effects = {
        "cutlass_slash": slash,
        "cutlass_backslash": [ImageOps.flip(frame) for frame in slash],
        "cutlass_finisher": draw_cutlass_finisher(),
        "trident_thrust": draw_trident_thrust(),
        "maul_slam": draw_maul_slam(),
        "urchin_jab": draw_urchin_jab(),
        "whip_crack": draw_whip_crack(),
        "flail_whirl": draw_flail_whirl(),
        "oar_sweep": draw_oar_sweep(),
        "anchor_thrown": draw_anchor_thrown(),
    }
    for name, frames in effects.items():
        save_sprite_image(name, make_sheet([frames]))


if __name__ == "__main__":
    main()
